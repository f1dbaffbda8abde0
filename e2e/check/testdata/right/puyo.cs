// Columns as lists, and groups by a recursive search.
using System;
using System.Collections.Generic;
using System.Linq;

class Program {
    static List<char>[] columns = new List<char>[6];

    static int Count(int x, int y, char color, HashSet<int> seen) {
        if (x < 0 || x > 5 || y < 0 || y >= columns[x].Count || columns[x][y] != color || !seen.Add(x * 12 + y)) return 0;
        return 1 + Count(x + 1, y, color, seen) + Count(x - 1, y, color, seen) + Count(x, y + 1, color, seen) + Count(x, y - 1, color, seen);
    }

    static void Main() {
        for (int x = 0; x < 6; x++) columns[x] = new List<char>();
        for (int row = 0; row < 12; row++) {
            string line = Console.ReadLine();
            for (int x = 0; x < 6; x++)
                if (line[x] != '.') columns[x].Insert(0, line[x]);
        }
        int chain = 0;
        while (true) {
            var left = columns.Select((column, x) => column.Where((color, y) => Count(x, y, color, new HashSet<int>()) < 4).ToList()).ToArray();
            if (left.Sum(column => column.Count) == columns.Sum(column => column.Count)) break;
            columns = left;
            chain++;
        }
        Console.WriteLine(chain);
    }
}
