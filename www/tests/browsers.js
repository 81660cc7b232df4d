// The browsers that are installed on this machine. `./dev` finds them and passes their paths.

export const chromiumOptions = {
  executablePath: process.env.CHROME_BIN,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const firefoxOptions = { browser: "firefox", executablePath: process.env.FIREFOX_BIN };
