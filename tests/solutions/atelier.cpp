// A learner's atelier solution. `faults.json` lists the changes that break it.
#include <algorithm>
#include <cstdio>
using namespace std;

struct Kiln { int quality[5][5]; char element[5][5]; };
int n, best, value[10][4][4][4];
char element[10][4][4][4];
bool used[10];

int weight(char c) { return c == 'R' ? 7 : c == 'B' ? 5 : c == 'G' ? 3 : c == 'Y' ? 2 : 0; }

int score(const Kiln& k) {
    int sum = 0;
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++) sum += k.quality[i][j] * weight(k.element[i][j]);
    return sum;
}

void dfs(const Kiln& kiln, int depth, int last) {
    if (depth == 3) best = max(best, score(kiln));
    if (depth == 3) return;
    for (int m = 0; m < n; m++) {
        if (used[m]) continue;
        used[m] = true;
        for (int t = 0; t < 4; t++)
            for (int at = 0; at < 4; at++) {
                Kiln k = kiln;
                for (int i = 0; i < 4; i++)
                    for (int j = 0; j < 4; j++) {
                        int x = i + at / 2, y = j + at % 2;
                        k.quality[x][y] += value[m][t][i][j];
                        k.quality[x][y] = clamp(k.quality[x][y], 0, 9);
                        if (element[m][t][i][j] != 'W') k.element[x][y] = element[m][t][i][j];
                    }
                dfs(k, depth + 1, m);
            }
        used[m] = false;
    }
}

int main() {
    scanf("%d", &n);
    for (int m = 0; m < n; m++) {
        for (int i = 0; i < 16; i++) scanf("%d", &value[m][0][i / 4][i % 4]);
        for (int i = 0; i < 16; i++) scanf(" %c", &element[m][0][i / 4][i % 4]);
        for (int t = 1; t < 4; t++)
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++) {
                    int x = 3 - j, y = i;
                    value[m][t][i][j] = value[m][t - 1][x][y];
                    element[m][t][i][j] = element[m][t - 1][x][y];
                }
    }
    dfs(Kiln{}, 0, -1);
    printf("%d\n", best);
}
