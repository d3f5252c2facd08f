// A right solution of Chimp Island, as it is usually written: Dijkstra's search on a priority_queue.

#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int PACKS = 27;
const int ROW_STEPS[] = {1, -1, 0, 0};
const int COL_STEPS[] = {0, 0, 1, -1};

// Days, row, column and bombs.
using State = tuple<int, int, int, int>;

bool is_gate(char cell) { return cell == '#' || isupper(cell); }

string answer(const vector<string> &map) {
    int rows = map.size(), cols = map[0].size();
    vector<int> best(rows * cols * PACKS, 1e9);
    priority_queue<State, vector<State>, greater<State>> heap;
    auto best_at = [&](int row, int col, int bombs) -> int & {
        return best[(row * cols + col) * PACKS + bombs];
    };
    auto reach = [&](int days, int row, int col, int bombs) {
        if (days < best_at(row, col, bombs)) {
            best_at(row, col, bombs) = days;
            heap.emplace(days, row, col, bombs);
        }
    };
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (char cell = map[row][col]; is_gate(cell))
                reach(0, row, col, cell == '#' ? 0 : cell - 'A' + 1);
    while (!heap.empty()) {
        auto [days, row, col, bombs] = heap.top();
        heap.pop();
        if (map[row][col] == '$') return to_string(days);
        if (days > best_at(row, col, bombs)) continue;
        for (int way = 0; way < 4; way++) {
            int r = row + ROW_STEPS[way], c = col + COL_STEPS[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            char cell = map[r][c];
            if (cell == '*' || is_gate(cell)) continue;
            bool is_stone = isdigit(cell);
            reach(days + (is_stone ? cell - '0' : 0), r, c, bombs);
            if (is_stone && bombs > 0) reach(days, r, c, bombs - 1);
        }
    }
    return "IMPOSSIBLE";
}

int main() {
    vector<string> map;
    for (string line; getline(cin, line) && line[0] != '-';) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        if (!line.empty()) {
            map.push_back(line);
        } else if (!map.empty()) {
            cout << answer(map) << '\n';
            map.clear();
        }
    }
}
