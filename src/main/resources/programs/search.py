# {program.title}

# {program.input}
n, m, x, y = map(int, input().split())


# {program.controlled}
def controlled(i, j):
    return (i == x and j == y) or abs((i - x) * (j - y)) == 2


# {program.search}
def walk(i, j):
    if i > n or j > m or controlled(i, j):
        return 0 #@zero
    if i == n and j == m:
        return 1 #@goal
    return walk(i + 1, j) + walk(i, j + 1) #@sum


print(walk(0, 0))
