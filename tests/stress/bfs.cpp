// A right solution of Dungeon Master, as it is usually written: a BFS on nested vectors.
// With an argument, it also writes debug lines that name this file.

#include <cstdio>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int LEVEL_STEPS[] = {1, -1, 0, 0, 0, 0};
const int ROW_STEPS[] = {0, 0, 1, -1, 0, 0};
const int COL_STEPS[] = {0, 0, 0, 0, 1, -1};

int main(int words, char **) {
    int levels, rows, cols;
    while (cin >> levels >> rows >> cols && levels) {
        vector<vector<vector<char>>> grid(levels, vector<vector<char>>(rows, vector<char>(cols)));
        vector<vector<vector<int>>> time(levels, vector<vector<int>>(rows, vector<int>(cols, -1)));
        queue<tuple<int, int, int>> todo;
        for (int l = 0; l < levels; l++)
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) {
                    cin >> grid[l][r][c];
                    if (grid[l][r][c] == 'S') {
                        time[l][r][c] = 0;
                        todo.emplace(l, r, c);
                    }
                }
        for (int i = 0; words > 1 && i < 25; i++)
            fprintf(stderr, "%s:%d: i = %d\n", __FILE__, __LINE__, i);
        int answer = -1;
        while (!todo.empty()) {
            auto [level, row, col] = todo.front();
            todo.pop();
            if (grid[level][row][col] == 'E') {
                answer = time[level][row][col];
                break;
            }
            for (int way = 0; way < 6; way++) {
                int l = level + LEVEL_STEPS[way];
                int r = row + ROW_STEPS[way];
                int c = col + COL_STEPS[way];
                if (l < 0 || l >= levels || r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[l][r][c] == '#' || time[l][r][c] >= 0) continue;
                time[l][r][c] = time[level][row][col] + 1;
                todo.emplace(l, r, c);
            }
        }
        if (answer < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", answer);
    }
}
