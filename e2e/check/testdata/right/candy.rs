// Tries the rows' swaps, then turns the board and does it again.
use std::fs::read_to_string;

fn turned(b: &[Vec<u8>]) -> Vec<Vec<u8>> {
    (0..b.len()).map(|c| b.iter().map(|row| row[c]).collect()).collect()
}

fn longest(b: &[Vec<u8>]) -> usize {
    let mut best = 1;
    for i in 0..b.len() {
        let (mut across, mut down) = (1, 1);
        for j in 1..b.len() {
            across = if b[i][j] == b[i][j - 1] { across + 1 } else { 1 };
            down = if b[j][i] == b[j - 1][i] { down + 1 } else { 1 };
            best = best.max(across).max(down);
        }
    }
    best
}

fn main() {
    let text = read_to_string("/dev/stdin").unwrap();
    let board: Vec<Vec<u8>> = text.lines().skip(1).map(|line| line.bytes().collect()).collect();
    let mut best = 0;
    for mut b in vec![turned(&board), board] {
        for r in 0..b.len() {
            for c in 1..b.len() {
                b[r].swap(c - 1, c);
                best = best.max(longest(&b));
                b[r].swap(c - 1, c);
            }
        }
    }
    println!("{}", best);
}
