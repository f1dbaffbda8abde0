/* Breadth-first search, reading one character at a time. */
#include <stdio.h>
#include <string.h>

char f[12][6], seen[12][6];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0}, directions = 4;
int qy[999], qx[999], used;

void fall(void) {
    for (int x = 0; x < 6; x++) {
        int to = 11;
        for (int y = 11; y >= 0; y--) {
            char c = f[y][x];
            if (c != '.') f[y][x] = '.', f[to--][x] = c;
        }
    }
}

int burst(int sy, int sx) {
    used = 0;
    int start = used;
    qy[used] = sy, qx[used++] = sx;
    seen[sy][sx] = 1;
    for (int head = start; head < used; head++)
        for (int d = 0; d < directions; d++) {
            int y = qy[head] + dy[d], x = qx[head] + dx[d];
            if (y < 0 || y >= 12 || x < 0 || x >= 6) continue;
            if (seen[y][x] || f[y][x] != f[sy][sx]) continue;
            seen[y][x] = 1;
            qy[used] = y, qx[used++] = x;
        }
    int size = used - start;
    if (size < 4) return 0;
    for (int k = 0; k < used; k++) f[qy[k]][qx[k]] = '.';
    return 1;
}

int main(void) {
    for (int i = 0; i < 12; i++) {
        for (int j = 0; j < 6; j++) f[i][j] = getchar();
        getchar();
    }
    int chain = 0;
    for (;;) {
        int groups = 0;
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < 12; i++)
            for (int j = 0; j < 6; j++)
                if (f[i][j] != '.' && !seen[i][j]) groups += burst(i, j);
        if (groups == 0) break;
        chain++;
        fall();
    }
    printf("%d", chain);
    return 0;
}
