// Swaps in a copy, and measures the columns by turning it.
const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(size);

function longestRow(board) {
  let most = 1;
  for (const row of board) {
    let run = 1;
    for (let i = 1; i < n; i++) {
      if (row[i] === row[i - 1]) run++;
      else run = 1;
      most = Math.max(most, run);
    }
  }
  return most;
}

const attempt = (r, c, y, x) => {
  const copy = rows.map((row) => [...row]);
  [copy[r][c], copy[y][x]] = [copy[y][x], copy[r][c]];
  return Math.max(longestRow(copy), longestRow(copy.map((_, i) => copy.map((row) => row[i]))));
};

let best = 0
for (let r = 0; r < n; r++)
  for (let c = 0; c < n; c++) {
    if (c + 1 < n) best = Math.max(best, attempt(r, c, r, c + 1))
    if (r + 1 < n) best = Math.max(best, attempt(r, c, r + 1, c))
  }
console.log(best)
