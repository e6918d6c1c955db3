"""A Dungeon Arcade solution with mistakes that can be switched on, as a held-out test set.

    student.py         solves standard input correctly
    student.py NAME    makes that one mistake
    student.py --list  prints the names, one a line

A model wrote and labelled it from the statement and the mistakes' descriptions alone. A name that
begins with OTHER_ is a mistake that switches.txt does not list. Where a name has a number, the
program may use another that is also too small. A fixed array that overflows raises IndexError.
"""

import heapq
import sys

NAMES = """
ROOM_FOR_49_ROWS
ROWS_OF_49_CELLS
THE_TOP_ROW_IS_MISSED
THE_LEFT_COLUMN_IS_MISSED
ROWS_ARE_BOUNDED_BY_COLUMNS
COLUMNS_ARE_BOUNDED_BY_ROWS
ROWS_WRAP_AROUND
PLACES_ARE_NUMBERED_IN_49S
PLACES_IN_11_BITS
THE_EDGE_IS_A_FLOOR
A_LADDER_TOP_IS_A_FLOOR
A_DOOR_TOP_IS_A_FLOOR
A_CEILING_IS_A_FLOOR_TOO
THE_BOTTOM_ROW_BEARS_NOTHING
A_WALL_ON_A_WALL_IS_A_PLACE
A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO
A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO
NO_STEP_FROM_DOOR_TO_DOOR
DOOR_TO_DOOR_IS_A_CLIMB
NO_CLIMBING_INTO_A_DOOR
NO_CLIMBING_OUT_OF_A_DOOR
ONE_NEVER_CLIMBS_UP
A_LADDER_CAN_BE_REACHED_FROM_BELOW
A_DOOR_CAN_BE_REACHED_FROM_BELOW
A_LADDER_LEADS_DOWN_TO_A_FLOOR
A_LADDER_LEADS_UP_INTO_THE_AIR
ONE_MAY_FALL
ONE_MAY_JUMP_A_HOLE
ONE_MAY_STEP_UP_ONTO_A_WALL
THE_STEP_FROM_A_DOOR_IS_PAID
A_CLIMB_FROM_A_DOOR_IS_PAID
A_DOOR_ON_A_FLOOR_IS_A_FLOOR
THE_STEP_INTO_A_DOOR_IS_FREE_TOO
A_LADDER_ON_A_FLOOR_IS_SLOW
EVERY_SIDEWAYS_STEP_IS_A_WALK
A_WALK_NEEDS_TWO_FLOORS
A_WALK_NEEDS_EITHER_FLOOR
FEWEST_STEPS
A_PLACE_IS_CLOSED_WHEN_QUEUED
THE_GOAL_IS_TAKEN_WHEN_QUEUED
THE_LATEST_COMES_FIRST
HEAP_OF_100
ONLY_100_SWEEPS
AN_INFINITY_OF_4000
AN_INFINITY_OF_8000
THE_TIME_IS_KEPT_IN_A_BYTE
ZERO_MEANS_NO_ROUTE
NO_ROUTE_IS_CAPITALISED
ONE_DOOR_IS_FOUND_IN_A_ROW
QUEUE_OF_2500
NEGATIVE_INDEXES_WRAP
OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST
OTHER_THE_RIGHT_COLUMN_IS_MISSED
OTHER_THE_FLOOR_IS_SOUGHT_BELOW_THE_MAP
OTHER_THE_FLOOR_IS_SOUGHT_ABOVE
OTHER_ALL_AIR_CAN_BE_WALKED
OTHER_A_DOOR_LEADS_DOWN_TO_A_FLOOR
OTHER_NO_STEP_FROM_LADDER_TO_LADDER
OTHER_THE_FLOOR_OF_THE_CELL_ENTERED_COUNTS
OTHER_THE_STEP_FROM_A_DOOR_TAKES_ONE
OTHER_A_CLIMB_FROM_A_FLOOR_IS_QUICK
OTHER_THE_TWO_TIMES_ARE_SWAPPED
OTHER_A_LADDER_IS_LEFT_ONLY_AT_ITS_ENDS
OTHER_ONLY_THE_FIRST_DOOR_IS_A_START
OTHER_CLOSED_PLACES_ARE_KEPT_FOR_THE_WAY_BACK
OTHER_THE_SLOWER_WAY_IS_TAKEN
OTHER_NO_ROUTE_PRINTS_INFINITY
"""
MISTAKE = sys.argv[1] if len(sys.argv) > 1 else ""


def on(name: str) -> bool:
    return name == MISTAKE


Cell = tuple[int, int]

NEVER = {"AN_INFINITY_OF_4000": 5000, "AN_INFINITY_OF_8000": 8000}.get(MISTAKE, 10**9)


class Level:
    """The map, and the steps that it allows."""

    def __init__(self, words: list[str]) -> None:
        self.rows, self.cols = int(words[0]), int(words[1])
        if on("OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST"):
            self.rows, self.cols = self.cols, self.rows
        self.grid = [""] * (49 if on("ROOM_FOR_49_ROWS") else self.rows)
        for r in range(self.rows):
            line = words[2 + r]
            self.grid[r] = line[:49].ljust(self.cols, ".") if on("ROWS_OF_49_CELLS") else line

    def doors(self) -> list[Cell]:
        found = []
        for r, line in enumerate(self.grid):
            for c, sign in enumerate(line):
                if sign == "*":
                    found.append((r, c))
                    if on("ONE_DOOR_IS_FOUND_IN_A_ROW"):
                        break
        return found

    def inside(self, r: int, c: int) -> bool:
        rows = self.cols if on("ROWS_ARE_BOUNDED_BY_COLUMNS") else self.rows
        cols = self.rows if on("COLUMNS_ARE_BOUNDED_BY_ROWS") else self.cols
        if on("OTHER_THE_RIGHT_COLUMN_IS_MISSED"):
            cols -= 1
        if on("NEGATIVE_INDEXES_WRAP"):
            return r < rows and c < cols
        top, left = int(on("THE_TOP_ROW_IS_MISSED")), int(on("THE_LEFT_COLUMN_IS_MISSED"))
        return top <= r < rows and left <= c < cols

    def on_floor(self, r: int, c: int) -> bool:
        if r + 1 >= self.rows and not on("OTHER_THE_FLOOR_IS_SOUGHT_BELOW_THE_MAP"):
            return on("THE_EDGE_IS_A_FLOOR")
        if on("THE_BOTTOM_ROW_BEARS_NOTHING") and r + 2 == self.rows:
            return False
        if on("OTHER_THE_FLOOR_IS_SOUGHT_ABOVE"):
            return r > 0 and self.grid[r - 1][c] == "#"
        return self.grid[r + 1][c] == "#"

    def may_stand(self, r: int, c: int) -> bool:
        """Whether a step sideways may end in the cell."""
        if not self.inside(r, c):
            return False
        sign = self.grid[r][c]
        if sign == "#":
            return on("A_WALL_ON_A_WALL_IS_A_PLACE") and self.on_floor(r, c)
        if sign == "|":
            return not on("A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO") or self.on_floor(r, c)
        if sign == "*":
            return not on("A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO") or self.on_floor(r, c)
        below = self.grid[r + 1][c] if r + 1 < self.rows else ""
        return (
            self.on_floor(r, c)
            or on("OTHER_ALL_AIR_CAN_BE_WALKED")
            or (on("A_LADDER_TOP_IS_A_FLOOR") and below == "|")
            or (on("A_DOOR_TOP_IS_A_FLOOR") and below == "*")
            or (on("A_CEILING_IS_A_FLOOR_TOO") and r > 0 and self.grid[r - 1][c] == "#")
        )

    def may_climb(self, r: int, c: int, dr: int) -> bool:
        if not self.inside(r + dr, c) or (on("ONE_NEVER_CLIMBS_UP") and dr < 0):
            return False
        pair = self.grid[r][c] + self.grid[r + dr][c]
        if pair == "||":
            return True
        if pair == "|*":
            return not on("NO_CLIMBING_INTO_A_DOOR")
        if pair == "*|":
            return not on("NO_CLIMBING_OUT_OF_A_DOOR")
        if pair == "**":
            return on("DOOR_TO_DOOR_IS_A_CLIMB")
        if pair == ".|":
            return on("A_LADDER_CAN_BE_REACHED_FROM_BELOW") and dr < 0
        if pair == ".*":
            return on("A_DOOR_CAN_BE_REACHED_FROM_BELOW") and dr < 0
        if pair == "|." and dr > 0:
            return on("A_LADDER_LEADS_DOWN_TO_A_FLOOR") and self.on_floor(r + 1, c)
        if pair == "|.":
            return on("A_LADDER_LEADS_UP_INTO_THE_AIR")
        return (
            pair == "*." and on("OTHER_A_DOOR_LEADS_DOWN_TO_A_FLOOR") and self.on_floor(r + dr, c)
        )

    def sideways(self, r: int, c: int, dc: int) -> list[Cell]:
        """Where a step to one side may end."""
        row, col = r, c + dc
        if on("ROWS_WRAP_AROUND"):
            row, col = divmod(r * self.cols + col, self.cols)
        if self.may_stand(row, col):
            pair = self.grid[r][c] + self.grid[row][col]
            if on("NO_STEP_FROM_DOOR_TO_DOOR") and pair == "**":
                return []
            if on("OTHER_NO_STEP_FROM_LADDER_TO_LADDER") and pair == "||":
                return []
            return [(row, col)]
        if not self.inside(row, col):
            return []
        if self.grid[row][col] == "#":
            if on("ONE_MAY_STEP_UP_ONTO_A_WALL") and self.may_stand(row - 1, col):
                return [(row - 1, col)]
        elif on("ONE_MAY_JUMP_A_HOLE") and self.may_stand(row, col + dc):
            return [(row, col + dc)]
        elif on("ONE_MAY_FALL"):
            return [(i, col) for i in range(row, self.rows) if self.may_stand(i, col)][:1]
        return []

    def cost(self, here: Cell, there: Cell, climb: bool) -> int:
        if on("OTHER_THE_FLOOR_OF_THE_CELL_ENTERED_COUNTS"):
            floor = self.on_floor(*there)
        else:
            floor = self.on_floor(*here)
        sign = self.grid[here[0]][here[1]]
        if sign == "*":
            if on("OTHER_THE_STEP_FROM_A_DOOR_TAKES_ONE"):
                return 1
            paid = (
                on("THE_STEP_FROM_A_DOOR_IS_PAID")
                or (on("A_CLIMB_FROM_A_DOOR_IS_PAID") and climb)
                or (on("A_DOOR_ON_A_FLOOR_IS_A_FLOOR") and floor)
            )
            if not paid:
                return 0
        if on("THE_STEP_INTO_A_DOOR_IS_FREE_TOO") and self.grid[there[0]][there[1]] == "*":
            return 0
        if climb:
            quick = on("OTHER_A_CLIMB_FROM_A_FLOOR_IS_QUICK") and floor
        elif on("A_LADDER_ON_A_FLOOR_IS_SLOW"):
            quick = floor and sign != "|"
        elif on("A_WALK_NEEDS_TWO_FLOORS"):
            quick = floor and self.on_floor(*there)
        elif on("A_WALK_NEEDS_EITHER_FLOOR"):
            quick = floor or self.on_floor(*there)
        else:
            quick = floor or on("EVERY_SIDEWAYS_STEP_IS_A_WALK")
        return 3 if quick != on("OTHER_THE_TWO_TIMES_ARE_SWAPPED") else 5

    def steps(self, here: Cell) -> list[tuple[Cell, int]]:
        """The cells one step away, each with the time of the step."""
        r, c = here
        climbs = [(r + dr, c) for dr in (-1, 1) if self.may_climb(r, c, dr)]
        walks = self.sideways(r, c, -1) + self.sideways(r, c, 1)
        if on("OTHER_A_LADDER_IS_LEFT_ONLY_AT_ITS_ENDS") and len(climbs) == 2:
            walks = []
        return [(cell, self.cost(here, cell, cell in climbs)) for cell in climbs + walks]

    def number(self, cell: Cell) -> int:
        """A cell's place in the table of times. A negative index wraps, as in a list of lists."""
        width = 49 if on("PLACES_ARE_NUMBERED_IN_49S") else self.cols
        number = cell[0] % self.rows * width + cell[1] % self.cols
        return number % 2048 if on("PLACES_IN_11_BITS") else number


def by_heap(level: Level, start: Cell, goal: Cell, closed: set[int]) -> int:
    """Dijkstra's algorithm."""
    order = -1 if on("THE_LATEST_COMES_FIRST") else 1
    best = {level.number(start): 0}
    heap = [(0, start)]
    while heap:
        time, here = heapq.heappop(heap)
        time *= order
        if (here[0] % level.rows, here[1] % level.cols) == goal:
            return time
        if level.number(here) in closed:
            continue
        closed.add(level.number(here))
        for there, cost in level.steps(here):
            place = level.number(there)
            if on("THE_GOAL_IS_TAKEN_WHEN_QUEUED") and there == goal:
                return time + cost
            if on("A_PLACE_IS_CLOSED_WHEN_QUEUED") and place in best:
                continue
            if on("HEAP_OF_100") and len(heap) >= 64:
                continue
            if time + cost < best.get(place, NEVER):
                best[place] = time + cost
                heapq.heappush(heap, (order * (time + cost), there))
    return NEVER


def by_queue(level: Level, start: Cell, goal: Cell) -> int:
    """A search in the order of arrival."""
    best = {start: 0}
    queue = [start] * 2500
    head, tail = 0, 1
    while head < tail:
        here = queue[head]
        head += 1
        for there, cost in level.steps(here):
            if on("FEWEST_STEPS") and there in best:
                continue
            if best[here] + cost < best.get(there, NEVER):
                best[there] = best[here] + cost
                queue[tail] = there
                tail += 1
    return best.get(goal, NEVER)


def by_sweeps(level: Level, start: Cell, goal: Cell) -> int:
    """Better every cell's neighbours in reading order, a fixed number of times."""
    best = {start: 0}
    steps = {(r, c): level.steps((r, c)) for r in range(level.rows) for c in range(level.cols)}
    for _ in range(60):
        for here, ways in steps.items():
            if here in best:
                for there, cost in ways:
                    best[there] = min(best.get(there, NEVER), best[here] + cost)
    return best.get(goal, NEVER)


def main() -> None:
    level = Level(sys.stdin.read().split())
    doors = level.doors()
    trips = [(doors[0], doors[1]), (doors[1], doors[0])]
    if on("OTHER_ONLY_THE_FIRST_DOOR_IS_A_START"):
        del trips[1]
    times = []
    closed: set[int] = set()
    for start, goal in trips:
        if not on("OTHER_CLOSED_PLACES_ARE_KEPT_FOR_THE_WAY_BACK"):
            closed.clear()
        if on("FEWEST_STEPS") or on("QUEUE_OF_2500"):
            times.append(by_queue(level, start, goal))
        elif on("ONLY_100_SWEEPS"):
            times.append(by_sweeps(level, start, goal))
        else:
            times.append(by_heap(level, start, goal, closed))

    time = max(times) if on("OTHER_THE_SLOWER_WAY_IS_TAKEN") else min(times)
    if time >= NEVER and on("OTHER_NO_ROUTE_PRINTS_INFINITY"):
        print(time)
    elif time >= NEVER or (on("ZERO_MEANS_NO_ROUTE") and time == 0):
        print("Neda sa" if on("NO_ROUTE_IS_CAPITALISED") else "neda sa")
    else:
        print(time % 256 if on("THE_TIME_IS_KEPT_IN_A_BYTE") else time)


if __name__ == "__main__":
    if MISTAKE == "--list":
        print(NAMES.strip())
    elif MISTAKE and MISTAKE not in NAMES.split():
        sys.exit(f"unknown mistake: {MISTAKE}")
    else:
        main()
