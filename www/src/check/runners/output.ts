// The same caps as the command line's.

export const MOST_OUTPUT = 64 * 1024;

export const tail = (errors: string): string => errors.slice(-2048).trim();
