/* What the calls that c.go inserts do, in C and in C++. The records are described in probe.go.
 * It includes as little as it can, since a header's names may clash with the solution's. */
#include <stdio.h>
#include <stdlib.h>

typedef long long tf_number;
typedef __SIZE_TYPE__ tf_size;
typedef struct tf_variable tf_variable;
typedef void (*tf_reader)(const void *cell, const tf_variable *of, int depth);
struct tf_variable {
    const char *name, *first;
    tf_size rows, columns, size; /* 0 rows or columns for a side that it lacks; bytes in a cell */
    tf_reader read;
    int stars, leaf; /* for C: how many pointers lead from a cell to a number, and its bytes */
    unsigned long long hash;
};

static tf_variable tf_variables[4096];
static int tf_count, tf_lines, tf_calls, tf_printing, tf_comma, tf_returned;
static unsigned long long tf_hash;
static tf_number tf_result;

/* A value is read twice: into a hash, and only if that has changed, into a record. */
static void tf_bracket(char c) {
    tf_hash = (tf_hash ^ c) * 1099511628211u;
    if (tf_printing) printf(tf_comma && c == '[' ? ",%c" : "%c", c);
    tf_comma = c == ']';
}
static void tf_cell(tf_number n) {
    tf_hash = (tf_hash ^ (n + 1000)) * 1099511628211u;
    if (tf_printing) printf(tf_comma ? ",%lld" : "%lld", n);
    tf_comma = 1;
}
static tf_size tf_clip(tf_size n, int depth, int rows) {
    tf_size most = depth > 1 ? 0 : depth || rows ? 16 : 200;
    return n < most ? n : most;
}

/* A pointer is followed only if it is the start of a live block, whose size is then known. */
static struct { const void *start; tf_size size; } tf_blocks[1024];
static int tf_block_count;
static void *tf_keep(void *start, tf_size size) {
    if (tf_block_count < 1024) tf_blocks[tf_block_count].start = start, tf_blocks[tf_block_count++].size = size;
    return start;
}
static tf_size tf_block(const void *start, int drop) {
    int i;
    for (i = 0; i < tf_block_count; i++)
        if (tf_blocks[i].start == start) {
            tf_size size = tf_blocks[i].size;
            if (drop) tf_blocks[i] = tf_blocks[--tf_block_count];
            return size;
        }
    return 0;
}

#ifdef __cplusplus
void *operator new[](tf_size size) { return tf_keep(calloc(size + 1, 1), size); }
void operator delete[](void *start) noexcept { tf_block(start, 1), free(start); }
void operator delete[](void *start, tf_size) noexcept { operator delete[](start); }

struct tf_any {
    template <class T> static void cells(const T *first, tf_size n, int depth) {
        tf_bracket('[');
        for (tf_size i = 0; i < tf_clip(n, depth, sizeof(T) > 4); i++) put(first[i], depth + 1, 0);
        tf_bracket(']');
    }
    template <class T> static auto put(const T &all, int depth, int) -> decltype(void(all.begin())) {
        tf_size left = tf_clip(200, depth, 0);
        tf_bracket('[');
        for (auto at = all.begin(); at != all.end() && left--; ++at) put(*at, depth + 1, 0);
        tf_bracket(']');
    }
    template <class T> static auto put(const T &pair, int depth, int) -> decltype(void(pair.second)) {
        tf_bracket('['), put(pair.first, depth + 1, 0), put(pair.second, depth + 1, 0), tf_bracket(']');
    }
    template <class T, tf_size N> static void put(const T (&all)[N], int depth, int) { cells(all, N, depth); }
    template <class T> static auto put(T *const &p, int depth, int) -> decltype(void(sizeof(T))) {
        /* Before objects that have a destructor, such as strings, new[] keeps their number. */
        tf_size counted = tf_block((const void *)((tf_size)p - sizeof counted), 0);
        cells(p, (counted > sizeof counted ? counted - sizeof counted : tf_block(p, 0)) / sizeof(T), depth);
    }
    template <class T> static auto put(const T &n, int, long) -> decltype(void(static_cast<tf_number>(n))) { tf_cell(static_cast<tf_number>(n)); }
    template <class T> static void put(const T &, int, ...) { tf_bracket('['), tf_bracket(']'); }
    template <class T> static void read(const void *cell, const tf_variable *, int depth) { put(*(const T *)cell, depth, 0); }
    template <class T> static tf_reader reader(const volatile T *) { return read<T>; }
};
#define TF_READER(cell, stars, leaf) tf_any::reader(&cell), 0, 0
#else
#define malloc(size) tf_keep(calloc((size) + 1, 1), size)
#define calloc(n, size) tf_keep(calloc(n, size), (n) * (size))
#define free(start) (tf_block(start, 1), free(start))

static void tf_follow(const void *cell, int stars, int leaf, int depth) {
    tf_size i, size = stars > 1 ? sizeof cell : leaf;
    if (!stars) {
        tf_cell(leaf == 1 ? *(const char *)cell : leaf == 2 ? *(const short *)cell : leaf > 3 ? *(const int *)cell : 0);
        return;
    }
    cell = *(const void *const *)cell;
    tf_bracket('[');
    for (i = 0; i < tf_clip(tf_block(cell, 0) / size, depth, stars > 1); i++) tf_follow((const char *)cell + i * size, stars - 1, leaf, depth + 1);
    tf_bracket(']');
}
static void tf_read(const void *cell, const tf_variable *of, int depth) { tf_follow(cell, of->stars, of->leaf, depth); }
#define TF_READER(cell, stars, leaf) tf_read, stars, sizeof(leaf)
#endif

static void tf_row(const tf_variable *v, const char *first, tf_size n, int depth) {
    tf_size i;
    tf_bracket('[');
    for (i = 0; i < tf_clip(n, depth, v->size > 4); i++) v->read(first + i * v->size, v, depth + 1);
    tf_bracket(']');
}
static void tf_value(const tf_variable *v) {
    tf_size row;
    tf_comma = 0;
    if (!v->first) tf_cell(0);
    else if (!v->rows) v->read(v->first, v, 0);
    else if (!v->columns) tf_row(v, v->first, v->rows, 0);
    else {
        tf_bracket('[');
        for (row = 0; row < tf_clip(v->rows, 0, 1); row++) tf_row(v, v->first + row * v->columns * v->size, v->columns, 1);
        tf_bracket(']');
    }
}

static void tf_look(void) {
    tf_variable *v;
    for (v = tf_variables; v < tf_variables + tf_count; v++) {
        tf_hash = 1, tf_printing = 0;
        tf_value(v);
        if (tf_hash == v->hash) continue;
        v->hash = tf_hash, tf_printing = 1;
        printf("\036V %s ", v->name), tf_value(v), printf("\n");
    }
    if (tf_lines > 30000 || tf_calls > 300 || tf_count > 4000) printf("\036E\n"), exit(0);
}
static void tf_at(int line) { tf_lines++, tf_look(), printf("\036L %d\n", line), fflush(stdout); }
static int tf_enter(int line, const char *name) { return tf_look(), printf("\036C %d %s\n", line, name), tf_calls++; }
static tf_number tf_return(tf_number n) { return tf_returned = 1, tf_result = n; }
static void tf_leave(void *unused) {
    tf_look(), printf(tf_returned ? "\036R %lld\n" : "\036R\n", tf_result);
    tf_returned = 0, tf_calls--;
}
static int tf_watch(const char *name, const volatile void *first, tf_size rows, tf_size columns, tf_size size, tf_reader read, int stars, int leaf) {
    tf_variable v = {name, (const char *)first, rows, columns, size, read, stars, leaf, 0};
    tf_variables[tf_count] = v;
    return tf_count++;
}
static void tf_forget(void *unused) { tf_look(), tf_count--; }

/* Sides go by sizeof, which unlike a template also knows an array whose length is a variable. */
#define TF_SIDE(x) (sizeof x / sizeof x[0])
#define TF_WATCH(name, cell, rows, columns, stars, leaf) tf_watch(name, &cell, (rows), columns, sizeof cell, TF_READER(cell, stars, leaf))
#define TF_UNTIL_END(id, then) char id __attribute__((cleanup(then))) =
#line 1
