// Columns as stacks, and groups by a recursive search.
var columns = [[Character]](repeating: [], count: 6)
for _ in 0..<12 {
    for (x, cell) in readLine()!.enumerated() where cell != "." {
        columns[x].insert(cell, at: 0)
    }
}

func count(_ field: [[Character]], _ x: Int, _ y: Int, _ color: Character, _ seen: inout Set<Int>) -> Int {
    if x < 0 || x > 5 || y < 0 || y >= field[x].count || field[x][y] != color { return 0 }
    if !seen.insert(x * 12 + y).inserted { return 0 }
    var size = 1
    for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        size += count(field, x + dx, y + dy, color, &seen)
    }
    return size
}

var chain = 0
while true {
    var left = [[Character]](repeating: [], count: 6)
    for x in 0..<6 {
        for (y, color) in columns[x].enumerated() {
            var seen = Set<Int>()
            if count(columns, x, y, color, &seen) < 4 { left[x].append(color) }
        }
    }
    if left == columns { break }
    columns = left
    chain += 1
}
print(chain)
