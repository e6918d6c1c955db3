"""A solution to Dungeon Arcade, with students' mistakes that can be switched on.

    student.py          solves standard input correctly
    student.py NAME     makes that one mistake
    student.py --list   prints the names, one a line

It is a held-out test set for naming a mistake from a program's outputs. A model wrote and labelled
it from the statement and the mistakes' descriptions alone. A name that begins with OTHER_ is not in
switches.txt. A number in a name need not be the number that is used here.
"""

import sys
from heapq import heappop, heappush

MISTAKES = (
    "ROOM_FOR_49_ROWS",
    "ROWS_OF_49_CELLS",
    "THE_TOP_ROW_IS_MISSED",
    "THE_LEFT_COLUMN_IS_MISSED",
    "ROWS_ARE_BOUNDED_BY_COLUMNS",
    "COLUMNS_ARE_BOUNDED_BY_ROWS",
    "ROWS_WRAP_AROUND",
    "NEGATIVE_INDEXES_WRAP",
    "PLACES_ARE_NUMBERED_IN_49S",
    "PLACES_IN_11_BITS",
    "THE_EDGE_IS_A_FLOOR",
    "A_LADDER_TOP_IS_A_FLOOR",
    "A_DOOR_TOP_IS_A_FLOOR",
    "A_CEILING_IS_A_FLOOR_TOO",
    "THE_BOTTOM_ROW_BEARS_NOTHING",
    "A_WALL_ON_A_WALL_IS_A_PLACE",
    "A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO",
    "A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO",
    "NO_STEP_FROM_DOOR_TO_DOOR",
    "DOOR_TO_DOOR_IS_A_CLIMB",
    "NO_CLIMBING_INTO_A_DOOR",
    "NO_CLIMBING_OUT_OF_A_DOOR",
    "ONE_NEVER_CLIMBS_UP",
    "A_LADDER_CAN_BE_REACHED_FROM_BELOW",
    "A_DOOR_CAN_BE_REACHED_FROM_BELOW",
    "A_LADDER_LEADS_DOWN_TO_A_FLOOR",
    "A_LADDER_LEADS_UP_INTO_THE_AIR",
    "ONE_MAY_FALL",
    "ONE_MAY_JUMP_A_HOLE",
    "ONE_MAY_STEP_UP_ONTO_A_WALL",
    "THE_STEP_FROM_A_DOOR_IS_PAID",
    "A_CLIMB_FROM_A_DOOR_IS_PAID",
    "A_DOOR_ON_A_FLOOR_IS_A_FLOOR",
    "THE_STEP_INTO_A_DOOR_IS_FREE_TOO",
    "A_LADDER_ON_A_FLOOR_IS_SLOW",
    "EVERY_SIDEWAYS_STEP_IS_A_WALK",
    "A_WALK_NEEDS_TWO_FLOORS",
    "A_WALK_NEEDS_EITHER_FLOOR",
    "FEWEST_STEPS",
    "A_PLACE_IS_CLOSED_WHEN_QUEUED",
    "THE_GOAL_IS_TAKEN_WHEN_QUEUED",
    "THE_LATEST_COMES_FIRST",
    "HEAP_OF_100",
    "ONLY_100_SWEEPS",
    "AN_INFINITY_OF_4000",
    "AN_INFINITY_OF_8000",
    "THE_TIME_IS_KEPT_IN_A_BYTE",
    "ZERO_MEANS_NO_ROUTE",
    "NO_ROUTE_IS_CAPITALISED",
    "ONE_DOOR_IS_FOUND_IN_A_ROW",
    "QUEUE_OF_2500",
    "OTHER_THE_FLOOR_IS_READ_PAST_THE_LAST_ROW",
    "OTHER_ALL_AIR_CAN_BE_WALKED",
    "OTHER_NO_STEP_FROM_LADDER_TO_LADDER",
    "OTHER_ONE_NEVER_STEPS_LEFT",
    "OTHER_A_LADDER_IS_LEFT_FOR_AIR_ONLY_AT_ITS_FOOT",
    "OTHER_A_CLIMB_FROM_A_FLOOR_IS_QUICK",
    "OTHER_CLIMBING_DOWN_IS_QUICK",
    "OTHER_EVERY_STEP_TAKES_5",
    "OTHER_THE_TWO_TIMES_ARE_SWAPPED",
    "OTHER_THE_ESTIMATE_IS_TOO_HIGH",
    "OTHER_ONLY_THE_FIRST_DOOR_IS_A_START",
    "OTHER_THE_SECOND_TIME_OVERWRITES_THE_FIRST",
    "OTHER_CLOSED_IS_KEPT_BETWEEN_DOORS",
    "OTHER_THE_SLOWER_DIRECTION_IS_TAKEN",
    "OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST",
    "OTHER_THE_LEVEL_IS_UPSIDE_DOWN",
)
BUG = sys.argv[1] if len(sys.argv) > 1 else ""

NEVER = {"AN_INFINITY_OF_4000": 5000, "AN_INFINITY_OF_8000": 8000}.get(BUG, 10**9)

Cell = tuple[int, int]


class Level:
    """A level's cells, and the steps between them."""

    def __init__(self, grid: list[str], rows: int, columns: int) -> None:
        self.grid, self.rows, self.columns = grid, rows, columns
        self.top = 1 if BUG == "THE_TOP_ROW_IS_MISSED" else 0
        self.left = 1 if BUG == "THE_LEFT_COLUMN_IS_MISSED" else 0
        self.height = columns if BUG == "ROWS_ARE_BOUNDED_BY_COLUMNS" else rows
        self.width = rows if BUG == "COLUMNS_ARE_BOUNDED_BY_ROWS" else columns

    def at(self, r: int, c: int) -> str:
        """Return a cell's character, or a space outside the level."""
        return self.grid[r][c] if 0 <= r < self.rows and 0 <= c < len(self.grid[r]) else " "

    def inside(self, r: int, c: int) -> bool:
        return self.top <= r < self.height and self.left <= c < self.width

    def on_wall(self, r: int, c: int) -> bool:
        if BUG == "OTHER_THE_FLOOR_IS_READ_PAST_THE_LAST_ROW":
            return self.grid[r + 1][c] == "#"
        if BUG == "THE_BOTTOM_ROW_BEARS_NOTHING" and r + 2 >= self.rows:
            return False
        below = self.at(r + 1, c)
        return below == "#" or (BUG == "THE_EDGE_IS_A_FLOOR" and r + 1 == self.rows)

    def has_floor(self, r: int, c: int) -> bool:
        if self.on_wall(r, c):
            return True
        return self.at(r, c) == "." and (
            (BUG == "A_LADDER_TOP_IS_A_FLOOR" and self.at(r + 1, c) == "|")
            or (BUG == "A_DOOR_TOP_IS_A_FLOOR" and self.at(r + 1, c) == "*")
        )

    def is_place(self, r: int, c: int) -> bool:
        """Say whether a sideways step may end in a cell."""
        kind = self.at(r, c)
        if kind == "|":
            return BUG != "A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO" or self.has_floor(r, c)
        if kind == "*":
            return BUG != "A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO" or self.has_floor(r, c)
        if kind == "#":
            return BUG == "A_WALL_ON_A_WALL_IS_A_PLACE" and self.has_floor(r, c)
        return kind == "." and (
            self.has_floor(r, c)
            or (BUG == "A_CEILING_IS_A_FLOOR_TOO" and self.at(r - 1, c) == "#")
            or BUG == "OTHER_ALL_AIR_CAN_BE_WALKED"
        )

    def sideways(self, r: int, c: int, across: int) -> list[Cell]:
        """List where a step to one side can end."""
        y, x = r, c + across
        if BUG == "ROWS_WRAP_AROUND":
            y, x = divmod(r * self.columns + x, self.columns)
        if BUG == "NEGATIVE_INDEXES_WRAP" and x < 0:
            x += self.columns
        if not self.inside(y, x):
            return []
        here, there = self.at(r, c), self.at(y, x)
        if (
            (BUG == "NO_STEP_FROM_DOOR_TO_DOOR" and here == there == "*")
            or (BUG == "OTHER_NO_STEP_FROM_LADDER_TO_LADDER" and here == there == "|")
            or (BUG == "OTHER_ONE_NEVER_STEPS_LEFT" and across < 0)
            or (
                BUG == "OTHER_A_LADDER_IS_LEFT_FOR_AIR_ONLY_AT_ITS_FOOT"
                and here + there == "|."
                and not self.on_wall(r, c)
            )
        ):
            return []
        if self.is_place(y, x):
            return [(y, x)]
        if BUG == "ONE_MAY_FALL" and there == ".":
            while self.at(y, x) == "." and not self.has_floor(y, x):
                y += 1
        elif BUG == "ONE_MAY_JUMP_A_HOLE" and there == ".":
            x += across
        elif BUG == "ONE_MAY_STEP_UP_ONTO_A_WALL" and there == "#":
            y -= 1
        return [(y, x)] if self.is_place(y, x) else []

    def climb(self, r: int, c: int, down: int) -> list[Cell]:
        """List where a step up or down can end."""
        y = r + down
        if BUG == "NEGATIVE_INDEXES_WRAP" and y < 0:
            y += self.rows
        if not self.inside(y, c) or (BUG == "ONE_NEVER_CLIMBS_UP" and down < 0):
            return []
        pair = self.at(r, c) + self.at(y, c)
        if pair == "||":
            legal = True
        elif pair == "|*":
            legal = BUG != "NO_CLIMBING_INTO_A_DOOR"
        elif pair == "*|":
            legal = BUG != "NO_CLIMBING_OUT_OF_A_DOOR"
        elif pair == "**":
            legal = BUG == "DOOR_TO_DOOR_IS_A_CLIMB"
        elif pair == ".|":
            legal = BUG == "A_LADDER_CAN_BE_REACHED_FROM_BELOW" and down < 0
        elif pair == ".*":
            legal = BUG == "A_DOOR_CAN_BE_REACHED_FROM_BELOW" and down < 0
        elif pair == "|." and down > 0:
            legal = BUG == "A_LADDER_LEADS_DOWN_TO_A_FLOOR" and self.has_floor(y, c)
        else:
            legal = BUG == "A_LADDER_LEADS_UP_INTO_THE_AIR" and pair == "|."
        return [(y, c)] if legal else []

    def time(self, cell: Cell, to: Cell, vertical: bool) -> int:
        """Return the seconds that a step takes."""
        kind, floor = self.at(*cell), self.has_floor(*cell)
        if kind == "*" and not (
            BUG == "THE_STEP_FROM_A_DOOR_IS_PAID"
            or (BUG == "A_CLIMB_FROM_A_DOOR_IS_PAID" and vertical)
            or (BUG == "A_DOOR_ON_A_FLOOR_IS_A_FLOOR" and floor)
        ):
            return 0
        if BUG == "THE_STEP_INTO_A_DOOR_IS_FREE_TOO" and self.at(*to) == "*":
            return 0
        if vertical:
            quick = BUG == "OTHER_A_CLIMB_FROM_A_FLOOR_IS_QUICK" and floor
            quick = quick or (BUG == "OTHER_CLIMBING_DOWN_IS_QUICK" and to[0] > cell[0])
        elif BUG == "A_LADDER_ON_A_FLOOR_IS_SLOW":
            quick = floor and kind != "|"
        elif BUG == "A_WALK_NEEDS_TWO_FLOORS":
            quick = floor and self.has_floor(*to)
        elif BUG == "A_WALK_NEEDS_EITHER_FLOOR":
            quick = floor or self.has_floor(*to)
        elif BUG == "OTHER_EVERY_STEP_TAKES_5":
            quick = False
        else:
            quick = floor or BUG == "EVERY_SIDEWAYS_STEP_IS_A_WALK"
        if BUG == "OTHER_THE_TWO_TIMES_ARE_SWAPPED":
            quick = not quick
        return 3 if quick else 5

    def steps(self, cell: Cell) -> list[tuple[Cell, int]]:
        """List the cell after each legal step, with the step's time."""
        r, c = cell
        flat = self.sideways(r, c, -1) + self.sideways(r, c, 1)
        steep = self.climb(r, c, -1) + self.climb(r, c, 1)
        found = [(to, self.time(cell, to, False)) for to in flat]
        found += [(to, self.time(cell, to, True)) for to in steep]
        if BUG == "PLACES_IN_11_BITS":
            return [(divmod((y * 50 + x) % 2048, 50), time) for (y, x), time in found]
        return found


def key(cell: Cell) -> int:
    """Return a cell's number in the table of times."""
    return cell[0] * (49 if BUG == "PLACES_ARE_NUMBERED_IN_49S" else 64) + cell[1]


def dijkstra(level: Level, start: Cell, goal: Cell, closed: set[int]) -> int:
    sign = -1 if BUG == "THE_LATEST_COMES_FIRST" else 1
    best = {key(start): 0}
    heap = [(0, 0, start)]
    while heap:
        _, time, cell = heappop(heap)
        if cell == goal:
            return time
        if key(cell) in closed:
            continue
        closed.add(key(cell))
        for to, cost in level.steps(cell):
            later, number = time + cost, key(to)
            if later >= best.get(number, NEVER) or number in closed:
                continue
            if BUG == "A_PLACE_IS_CLOSED_WHEN_QUEUED" and number in best:
                continue
            if BUG == "THE_GOAL_IS_TAKEN_WHEN_QUEUED" and to == goal:
                return later
            if BUG == "HEAP_OF_100" and len(heap) == 64:
                raise IndexError("the heap is full")
            best[number] = later
            rank = sign * later
            if BUG == "OTHER_THE_ESTIMATE_IS_TOO_HIGH":
                rank += 5 * (abs(to[0] - goal[0]) + abs(to[1] - goal[1]))
            heappush(heap, (rank, later, to))
    return NEVER


def first_in_first_out(level: Level, start: Cell, goal: Cell) -> int:
    """Search with a plain queue, which a cell joins again when its time is bettered."""
    best = {start: 0}
    queue = [start]
    for cell in queue:
        for to, cost in level.steps(cell):
            if BUG == "FEWEST_STEPS" and to in best:
                continue
            if best[cell] + cost < best.get(to, NEVER):
                if BUG == "QUEUE_OF_2500" and len(queue) == 2500:
                    raise IndexError("the queue is full")
                best[to] = best[cell] + cost
                queue.append(to)
    return best.get(goal, NEVER)


def sweep(level: Level, start: Cell, goal: Cell) -> int:
    """Better the times in reading order, a fixed number of times."""
    steps = {(r, c): level.steps((r, c)) for r in range(level.rows) for c in range(level.columns)}
    best = {start: 0}
    for _ in range(200):
        before = dict(best)
        for cell, exits in steps.items():
            if cell in best:
                for to, cost in exits:
                    best[to] = min(best.get(to, NEVER), best[cell] + cost)
        if best == before:
            break
    return best.get(goal, NEVER)


def least_time(level: Level, doors: list[Cell]) -> int:
    trips = [(doors[0], doors[1]), (doors[1], doors[0])]
    if BUG == "OTHER_ONLY_THE_FIRST_DOOR_IS_A_START":
        del trips[1]
    if BUG == "OTHER_THE_SECOND_TIME_OVERWRITES_THE_FIRST":
        del trips[0]
    closed: set[int] = set()
    times = []
    for start, goal in trips:
        if BUG != "OTHER_CLOSED_IS_KEPT_BETWEEN_DOORS":
            closed.clear()
        if BUG in ("FEWEST_STEPS", "QUEUE_OF_2500"):
            times.append(first_in_first_out(level, start, goal))
        elif BUG == "ONLY_100_SWEEPS":
            times.append(sweep(level, start, goal))
        else:
            times.append(dijkstra(level, start, goal, closed))
    return max(times) if BUG == "OTHER_THE_SLOWER_DIRECTION_IS_TAKEN" else min(times)


def main() -> None:
    words = sys.stdin.read().split()
    rows, columns = int(words[0]), int(words[1])
    if BUG == "OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST":
        rows, columns = columns, rows
    if BUG == "ROOM_FOR_49_ROWS" and rows > 49:
        raise IndexError("too many rows")
    grid = [words[2 + r] for r in range(rows)]
    if BUG == "OTHER_THE_LEVEL_IS_UPSIDE_DOWN":
        grid.reverse()
    if BUG == "ROWS_OF_49_CELLS":
        grid = [row[:49] for row in grid]
    if BUG == "ONE_DOOR_IS_FOUND_IN_A_ROW":
        doors = [(r, row.index("*")) for r, row in enumerate(grid) if "*" in row]
    else:
        doors = [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == "*"]
    if BUG == "ROWS_OF_49_CELLS" and len(doors) < 2:
        time = NEVER
    else:
        time = least_time(Level(grid, rows, columns), doors)
    if time >= NEVER or (BUG == "ZERO_MEANS_NO_ROUTE" and time == 0):
        print("Neda sa" if BUG == "NO_ROUTE_IS_CAPITALISED" else "neda sa")
    else:
        print(time % 256 if BUG == "THE_TIME_IS_KEPT_IN_A_BYTE" else time)


if __name__ == "__main__":
    if BUG == "--list":
        print("\n".join(MISTAKES))
    elif len(sys.argv) > 2 or (BUG and BUG not in MISTAKES):
        sys.exit("usage: student.py [NAME | --list]")
    else:
        main()
