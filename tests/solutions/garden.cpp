// A learner's garden solution. `faults.json` lists the changes that break it.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int GREEN = 1, RED = 2, FLOWER = 3;
int n, m, g, r, board[50][50];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
vector<pair<int, int>> plots;

int bfs(const vector<int>& pick) {
    int color[50][50] = {}, when[50][50] = {}, flowers = 0;
    queue<pair<int, int>> q;
    for (size_t i = 0; i < plots.size(); i++) {
        if (pick[i] == 0) continue;
        color[plots[i].first][plots[i].second] = pick[i];
        q.push(plots[i]);
    }
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        if (color[x][y] == FLOWER) continue;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || board[nx][ny] == 0) continue;
            if (color[nx][ny] == 0) {
                color[nx][ny] = color[x][y];
                when[nx][ny] = when[x][y] + 1;
                q.push({nx, ny});
            } else if (color[nx][ny] + color[x][y] == GREEN + RED && when[nx][ny] == when[x][y] + 1) {
                color[nx][ny] = FLOWER;
                flowers++;
            }
        }
    }
    return flowers;
}

int main() {
    cin >> n >> m >> g >> r;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 2) plots.push_back({i, j});
        }
    vector<int> pick(plots.size() - g - r, 0);
    pick.insert(pick.end(), g, GREEN);
    pick.insert(pick.end(), r, RED);
    int best = 0;
    do {
        best = max(best, bfs(pick));
    } while (next_permutation(pick.begin(), pick.end()));
    cout << best << '\n';
}
