// Swaps equal colors too, and measures only the runs through the two cells.
#include <bits/stdc++.h>
#ifndef ONLINE_JUDGE
#include "my_debug.h"
#endif
#pragma warning(disable : 4996)
using namespace std;

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, answer = 0;
    cin >> n;
    vector<string> b(n);
    for (auto &row : b) cin >> row;
    auto through = [&](int r, int c) {
        for (auto [dr, dc] : {pair{0, 1}, pair{1, 0}}) {
            int length = 1;
            for (int sign : {-1, 1})
                for (int y = r + sign * dr, x = c + sign * dc; min(y, x) >= 0 && max(y, x) < n && b[y][x] == b[r][c]; y += sign * dr, x += sign * dc)
                    length++;
            answer = max(answer, length);
        }
    };
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (auto [y, x] : {pair{r, c + 1}, pair{r + 1, c}}) {
                if (y == n || x == n) continue;
                swap(b[r][c], b[y][x]);
                through(r, c);
                through(y, x);
                swap(b[r][c], b[y][x]);
            }
    cerr << "elapsed: " << clock() << endl;
    cout << answer << " \r\n";
}
