// Too slow: joins word to word. The arrows would not fit in memory, so it tests each pair.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<string> head(n), tail(n), winner(n, "Draw");
    for (int i = 0; i < n; i++) {
        string word;
        cin >> word;
        head[i] = word.substr(0, 3), tail[i] = word.substr(word.size() - 3);
    }
    vector<int> replies(n), decided;
    for (int i = 0; i < n; i++)
        for (int next = 0; next < n; next++) replies[i] += tail[i] == head[next];
    for (int i = 0; i < n; i++)
        if (!replies[i]) winner[i] = "Takahashi", decided.push_back(i);
    for (size_t next = 0; next < decided.size(); next++) {
        int i = decided[next];
        for (int earlier = 0; earlier < n; earlier++) {
            if (tail[earlier] != head[i] || winner[earlier] != "Draw") continue;
            if (winner[i] == "Takahashi") winner[earlier] = "Aoki";
            else if (--replies[earlier] == 0) winner[earlier] = "Takahashi";
            else continue;
            decided.push_back(earlier);
        }
    }
    for (auto &name : winner) cout << name << '\n';
}
