"""A Dungeon Arcade solution that shares no code with the C++ one, with mistakes to switch on.

It is for testing that mistakes are named. `student.py` is right, `student.py NAME` makes that one
mistake, and `student.py --list` prints the names. Those that begin with OTHER_ are not in
switches.txt.
"""

import heapq
import sys
from collections.abc import Iterator

MISTAKES = """
    ROOM_FOR_49_ROWS ROWS_OF_49_CELLS THE_TOP_ROW_IS_MISSED THE_LEFT_COLUMN_IS_MISSED
    ROWS_ARE_BOUNDED_BY_COLUMNS COLUMNS_ARE_BOUNDED_BY_ROWS ROWS_WRAP_AROUND
    PLACES_ARE_NUMBERED_IN_49S PLACES_IN_11_BITS THE_EDGE_IS_A_FLOOR A_LADDER_TOP_IS_A_FLOOR
    A_DOOR_TOP_IS_A_FLOOR A_CEILING_IS_A_FLOOR_TOO THE_BOTTOM_ROW_BEARS_NOTHING
    A_WALL_ON_A_WALL_IS_A_PLACE A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO
    A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO NO_STEP_FROM_DOOR_TO_DOOR DOOR_TO_DOOR_IS_A_CLIMB
    NO_CLIMBING_INTO_A_DOOR NO_CLIMBING_OUT_OF_A_DOOR ONE_NEVER_CLIMBS_UP
    A_LADDER_CAN_BE_REACHED_FROM_BELOW A_DOOR_CAN_BE_REACHED_FROM_BELOW
    A_LADDER_LEADS_DOWN_TO_A_FLOOR A_LADDER_LEADS_UP_INTO_THE_AIR ONE_MAY_FALL ONE_MAY_JUMP_A_HOLE
    ONE_MAY_STEP_UP_ONTO_A_WALL THE_STEP_FROM_A_DOOR_IS_PAID A_CLIMB_FROM_A_DOOR_IS_PAID
    A_DOOR_ON_A_FLOOR_IS_A_FLOOR THE_STEP_INTO_A_DOOR_IS_FREE_TOO A_LADDER_ON_A_FLOOR_IS_SLOW
    EVERY_SIDEWAYS_STEP_IS_A_WALK A_WALK_NEEDS_TWO_FLOORS A_WALK_NEEDS_EITHER_FLOOR FEWEST_STEPS
    A_PLACE_IS_CLOSED_WHEN_QUEUED THE_GOAL_IS_TAKEN_WHEN_QUEUED THE_LATEST_COMES_FIRST HEAP_OF_100
    ONLY_100_SWEEPS AN_INFINITY_OF_4000 AN_INFINITY_OF_8000 THE_TIME_IS_KEPT_IN_A_BYTE
    ZERO_MEANS_NO_ROUTE NO_ROUTE_IS_CAPITALISED ONE_DOOR_IS_FOUND_IN_A_ROW QUEUE_OF_2500
    OTHER_ONLY_THE_FIRST_DOOR_IS_A_START OTHER_THE_SLOWER_DIRECTION_IS_TAKEN
    OTHER_A_CLIMB_FROM_A_FLOOR_IS_QUICK OTHER_THE_TIMES_ARE_SWAPPED OTHER_A_CLIMB_TAKES_4
    OTHER_NO_ROUTE_IS_MINUS_ONE OTHER_NEGATIVE_INDICES_WRAP OTHER_THE_BOTTOM_ROW_IS_NO_PLACE
"""
BUG = sys.argv[1] if len(sys.argv) > 1 else ""

INFINITY = {"AN_INFINITY_OF_4000": 4000, "AN_INFINITY_OF_8000": 8000}.get(BUG, 10**9)

Cell = tuple[int, int]

level: list[str] = []
height = width = 0


def at(r: int, c: int) -> str:
    """The character in a cell, or a space outside the level."""
    return level[r][c] if 0 <= r < len(level) and 0 <= c < len(level[r]) else " "


def is_inside(r: int, c: int) -> bool:
    top = 1 if BUG == "THE_TOP_ROW_IS_MISSED" else 0
    left = 1 if BUG == "THE_LEFT_COLUMN_IS_MISSED" else 0
    rows = width if BUG == "ROWS_ARE_BOUNDED_BY_COLUMNS" else height
    columns = height if BUG == "COLUMNS_ARE_BOUNDED_BY_ROWS" else width
    if BUG == "OTHER_THE_BOTTOM_ROW_IS_NO_PLACE":
        rows -= 1
    return top <= r < rows and left <= c < columns and at(r, c) != " "


def has_floor(r: int, c: int) -> bool:
    if BUG == "THE_EDGE_IS_A_FLOOR" and r == height - 1:
        return True
    if BUG == "THE_BOTTOM_ROW_BEARS_NOTHING" and r + 1 == height - 1:
        return False
    if BUG == "A_LADDER_TOP_IS_A_FLOOR" and at(r, c) == "." and at(r + 1, c) == "|":
        return True
    if BUG == "A_DOOR_TOP_IS_A_FLOOR" and at(r + 1, c) == "*":
        return True
    if BUG == "A_CEILING_IS_A_FLOOR_TOO" and at(r - 1, c) == "#":
        return True
    return at(r + 1, c) == "#"


def can_stand(r: int, c: int) -> bool:
    if not is_inside(r, c):
        return False
    if at(r, c) == "#":
        return BUG == "A_WALL_ON_A_WALL_IS_A_PLACE" and has_floor(r, c)
    if at(r, c) == "|" and BUG != "A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO":
        return True
    if at(r, c) == "*" and BUG != "A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO":
        return True
    return has_floor(r, c)


def can_climb(here: Cell, there: Cell) -> bool:
    pair = at(*here) + at(*there)
    up = there[0] < here[0]
    if not is_inside(*there) or (BUG == "ONE_NEVER_CLIMBS_UP" and up):
        return False
    if pair == "**":
        return BUG == "DOOR_TO_DOOR_IS_A_CLIMB"
    if pair == "|*":
        return BUG != "NO_CLIMBING_INTO_A_DOOR"
    if pair == "*|":
        return BUG != "NO_CLIMBING_OUT_OF_A_DOOR"
    if pair == ".|":
        return up and BUG == "A_LADDER_CAN_BE_REACHED_FROM_BELOW"
    if pair == ".*":
        return up and BUG == "A_DOOR_CAN_BE_REACHED_FROM_BELOW"
    if pair == "|." and up:
        return BUG == "A_LADDER_LEADS_UP_INTO_THE_AIR"
    if pair == "|.":
        return BUG == "A_LADDER_LEADS_DOWN_TO_A_FLOOR" and has_floor(*there)
    return pair == "||"


def is_walk(here: Cell, there: Cell) -> bool:
    if here[1] == there[1]:
        return BUG == "OTHER_A_CLIMB_FROM_A_FLOOR_IS_QUICK" and has_floor(*here)
    if BUG == "EVERY_SIDEWAYS_STEP_IS_A_WALK":
        return True
    if BUG == "A_LADDER_ON_A_FLOOR_IS_SLOW" and at(*here) == "|":
        return False
    if BUG == "A_WALK_NEEDS_TWO_FLOORS":
        return has_floor(*here) and has_floor(*there)
    if BUG == "A_WALK_NEEDS_EITHER_FLOOR":
        return has_floor(*here) or has_floor(*there)
    return has_floor(*here)


def is_free(here: Cell, there: Cell) -> bool:
    if at(*here) != "*":
        return BUG == "THE_STEP_INTO_A_DOOR_IS_FREE_TOO" and at(*there) == "*"
    if BUG == "A_CLIMB_FROM_A_DOOR_IS_PAID":
        return here[0] == there[0]
    if BUG == "A_DOOR_ON_A_FLOOR_IS_A_FLOOR":
        return not has_floor(*here)
    return BUG != "THE_STEP_FROM_A_DOOR_IS_PAID"


def seconds(here: Cell, there: Cell) -> int:
    if is_free(here, there):
        return 0
    if BUG == "OTHER_THE_TIMES_ARE_SWAPPED":
        return 5 if is_walk(here, there) else 3
    if BUG == "OTHER_A_CLIMB_TAKES_4" and here[1] == there[1]:
        return 4
    return 3 if is_walk(here, there) else 5


def wrapped(r: int, c: int) -> Cell:
    if BUG == "ROWS_WRAP_AROUND":
        return divmod(r * width + c, width)
    if BUG == "OTHER_NEGATIVE_INDICES_WRAP":
        return r + height if r < 0 else r, c + width if c < 0 else c
    return r, c


def sideways(here: Cell, dc: int) -> Iterator[Cell]:
    r, c = wrapped(here[0], here[1] + dc)
    if can_stand(r, c):
        if not (BUG == "NO_STEP_FROM_DOOR_TO_DOOR" and at(*here) == at(r, c) == "*"):
            yield r, c
    elif at(r, c) == ".":
        if BUG == "ONE_MAY_FALL":
            yield r, c
        if BUG == "ONE_MAY_JUMP_A_HOLE" and can_stand(r, c + dc):
            yield r, c + dc
    elif BUG == "ONE_MAY_STEP_UP_ONTO_A_WALL" and at(r, c) == "#" and can_stand(r - 1, c):
        yield r - 1, c


def neighbours(here: Cell) -> Iterator[Cell]:
    r, c = here
    if BUG == "ONE_MAY_FALL" and not can_stand(r, c):
        if is_inside(r + 1, c):
            yield r + 1, c
        return
    yield from sideways(here, 1)
    yield from sideways(here, -1)
    for there in wrapped(r + 1, c), wrapped(r - 1, c):
        if can_climb(here, there):
            yield there


def as_queued(cell: Cell) -> Cell:
    """A cell as it comes back from being packed into one number."""
    if BUG == "PLACES_ARE_NUMBERED_IN_49S":
        return divmod(cell[0] * 49 + cell[1], 49)
    if BUG == "PLACES_IN_11_BITS":
        return divmod((cell[0] * width + cell[1]) % 2048, width)
    return cell


def dijkstra(start: Cell, goal: Cell) -> int:
    sign = -1 if BUG == "THE_LATEST_COMES_FIRST" else 1
    start, goal = as_queued(start), as_queued(goal)
    best = {start: 0}
    done = set()
    heap = [(0, start)]
    while heap:
        _, here = heapq.heappop(heap)
        if here == goal:
            return best[here]
        if here in done:
            continue
        done.add(here)
        for there in neighbours(here):
            time = best[here] + seconds(here, there)
            there = as_queued(there)
            if time >= best.get(there, INFINITY):
                continue
            if BUG == "A_PLACE_IS_CLOSED_WHEN_QUEUED" and there in best:
                continue
            if BUG == "THE_GOAL_IS_TAKEN_WHEN_QUEUED" and there == goal:
                return time
            if BUG == "HEAP_OF_100" and len(heap) == 100:
                continue
            best[there] = time
            heapq.heappush(heap, (sign * time, there))
    return INFINITY


def flood(start: Cell, goal: Cell) -> int:
    """A search with a plain queue in place of a heap."""
    best = {start: 0}
    queue = [start]
    for here in queue:
        for there in neighbours(here):
            time = best[here] + seconds(here, there)
            if time >= best.get(there, INFINITY) or (BUG == "FEWEST_STEPS" and there in best):
                continue
            if BUG == "QUEUE_OF_2500" and len(queue) == 2500:
                raise IndexError("list assignment index out of range")
            best[there] = time
            queue.append(there)
    return best.get(goal, INFINITY)


def sweep(start: Cell, goal: Cell) -> int:
    """A search that goes over the whole level 100 times, or until nothing changes."""
    best = {start: 0}
    cells = [(r, c) for r in range(height) for c in range(width)]
    steps = {here: [(to, seconds(here, to)) for to in neighbours(here)] for here in cells}
    for _ in range(100):
        before = dict(best)
        for here in cells:
            if here in best:
                for there, time in steps[here]:
                    best[there] = min(best.get(there, INFINITY), best[here] + time)
        if best == before:
            break
    return best.get(goal, INFINITY)


def find_doors() -> list[Cell]:
    if BUG == "ONE_DOOR_IS_FOUND_IN_A_ROW":
        return [(r, row.index("*")) for r, row in enumerate(level) if "*" in row]
    return [(r, c) for r, row in enumerate(level) for c, ch in enumerate(row) if ch == "*"]


def least_time() -> int:
    doors = find_doors()
    if len(doors) < 2 and BUG in ("ROOM_FOR_49_ROWS", "ROWS_OF_49_CELLS"):
        return INFINITY
    searches = {"FEWEST_STEPS": flood, "QUEUE_OF_2500": flood, "ONLY_100_SWEEPS": sweep}
    search = searches.get(BUG, dijkstra)
    forth = search(doors[0], doors[1])
    if BUG == "OTHER_ONLY_THE_FIRST_DOOR_IS_A_START":
        return forth
    back = search(doors[1], doors[0])
    return max(forth, back) if BUG == "OTHER_THE_SLOWER_DIRECTION_IS_TAKEN" else min(forth, back)


def solve() -> None:
    global height, width, level
    words = sys.stdin.read().split()
    height, width, level = int(words[0]), int(words[1]), words[2:]
    if BUG == "ROOM_FOR_49_ROWS":
        level = level[:49]
    if BUG == "ROWS_OF_49_CELLS":
        level = [row[:49] for row in level]
    time = least_time()
    if time < INFINITY and not (BUG == "ZERO_MEANS_NO_ROUTE" and time == 0):
        print(time % 256 if BUG == "THE_TIME_IS_KEPT_IN_A_BYTE" else time)
    elif BUG == "OTHER_NO_ROUTE_IS_MINUS_ONE":
        print(-1)
    else:
        print("Neda sa" if BUG == "NO_ROUTE_IS_CAPITALISED" else "neda sa")


def main() -> None:
    names = MISTAKES.split()
    if len(sys.argv) > 2:
        sys.exit("usage: student.py [NAME | --list]")
    if BUG == "--list":
        print("\n".join(names))
    elif len(sys.argv) == 1 or BUG in names:
        solve()
    else:
        sys.exit(f"unknown mistake: {BUG}")


if __name__ == "__main__":
    main()
