package week3.bruteforce

// Every swap in all four directions.
fun main() {
    val n = readLine()!!.toInt()
    val b = Array(n) { readLine()!!.toCharArray() }
    var best = 1
    for (r in 0 until n) for (c in 0 until n) for ((y, x) in listOf(r - 1 to c, r + 1 to c, r to c - 1, r to c + 1)) {
        if (y !in 0 until n || x !in 0 until n) continue
        b[r][c] = b[y][x].also { b[y][x] = b[r][c] }
        var across = 1
        var down = 1
        for (k in 1 until n) {
            across = if (b[r][k] == b[r][k - 1]) across + 1 else 1
            down = if (b[k][c] == b[k - 1][c]) down + 1 else 1
            best = maxOf(best, across, down)
        }
        b[r][c] = b[y][x].also { b[y][x] = b[r][c] }
    }
    println(best)
}
