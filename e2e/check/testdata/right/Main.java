import java.util.*;

// Recursive search on a copy, with Scanner.
public class Main {
    static char[][] field = new char[12][];

    static int erase(char[][] f, int r, int c, char color) {
        if (r < 0 || r >= 12 || c < 0 || c >= 6 || f[r][c] != color) return 0;
        f[r][c] = '.';
        return 1 + erase(f, r + 1, c, color) + erase(f, r - 1, c, color) + erase(f, r, c + 1, color) + erase(f, r, c - 1, color);
    }

    static boolean step() {
        boolean popped = false;
        char[][] scratch = new char[12][];
        for (int r = 0; r < 12; r++) scratch[r] = field[r].clone();
        for (int r = 0; r < 12; r++)
            for (int c = 0; c < 6; c++)
                if (scratch[r][c] != '.' && erase(scratch, r, c, scratch[r][c]) >= 4) popped = erase(field, r, c, field[r][c]) > 0;
        for (int pass = 0; pass < 12; pass++)
            for (int r = 11; r > 0; r--)
                for (int c = 0; c < 6; c++)
                    if (field[r][c] == '.') {
                        field[r][c] = field[r - 1][c];
                        field[r - 1][c] = '.';
                    }
        return popped;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 12; r++) field[r] = in.next().toCharArray();
        int chain = 0;
        while (step()) chain++;
        System.out.println(chain);
    }
}
