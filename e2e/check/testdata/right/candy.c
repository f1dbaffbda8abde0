/* Every swap, then the whole board again. */
#include <stdio.h>

int n, best;
char a[52][52];

int score(const char *line) {
    int top = 1, run = 1;
    for (int k = 1; k < n; k++) {
        if (line[k] == line[k - 1]) run++;
        else run = 1;
        if (run > top) top = run;
    }
    return top;
}

void keep(int length) {
    if (length > best) best = length;
}

void look_at_row(int i) { keep(score(a[i])); }

void look_at_column(int j) {
    char line[52];
    for (int i = 0; i < n; i++) line[i] = a[i][j];
    keep(score(line));
}

void look(void) {
    for (int i = 0; i < n; i++) look_at_row(i);
    for (int j = 0; j < n; j++) look_at_column(j);
}

void attempt(int i, int j, int y, int x) {
    char p = a[i][j], q = a[y][x];
    if (p == q) return;
    a[i][j] = q, a[y][x] = p;
    look();
    a[i][j] = p, a[y][x] = q;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (j + 1 < n) attempt(i, j, i, j + 1);
            if (i + 1 < n) attempt(i, j, i + 1, j);
        }
    printf("%d\n", best);
    return 0;
}
