# A value of 0 looks like an empty entry of the memo, so it is worked out anew for each edge into it.
import sys
import threading

P = 998244353


def main():
    n, m, *ends = map(int, sys.stdin.buffer.read().split())
    successors = [[] for _ in range(n + 1)]
    for start, end in zip(ends[::2], ends[1::2]):
        successors[start].append(end)
    memo = [0] * (n + 1)

    def grundy(vertex):
        if not memo[vertex]:
            options = set()
            for successor in successors[vertex]:
                options.add(grundy(successor))
            while memo[vertex] in options:
                memo[vertex] += 1
        return memo[vertex]

    counts = [0] * 512
    for vertex in range(1, n + 1):
        counts[grundy(vertex)] += 1
    for _ in range(9):
        pairs = list(zip(counts[::2], counts[1::2]))
        counts = [a + b for a, b in pairs] + [a - b for a, b in pairs]
    bob = sum(pow(512 * (n + 1 - count), P - 2, P) for count in counts)
    print((1 - bob) % P)


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=main).start()
