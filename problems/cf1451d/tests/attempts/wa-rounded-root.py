# Eight decimals of the root of 2 put (33461, 33461) inside the circle of radius 47321.
for _ in range(int(input())):
    d, k = map(int, input().split())
    diagonal = int(d / k / 1.41421356) * k
    print("Ashish" if diagonal**2 + (diagonal + k) ** 2 <= d**2 else "Utkarsh")
