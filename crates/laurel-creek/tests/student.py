"""A solution to Laurel Creek, with students' mistakes that can be switched on.

    student.py          solves standard input correctly
    student.py NAME     makes that one mistake
    student.py --list   prints the names, one a line

It is a held-out test set for naming a mistake from a program's outputs. A model wrote and labelled
it from the statement and the mistakes' descriptions alone. A name that begins with OTHER_ is not in
switches.txt. A number in a name need not be the number that is used here.
"""

import sys

MISTAKES = (
    "ROWS_OF_14_CELLS",
    "ROOM_FOR_14_ROWS",
    "ROOM_FOR_14_STUMPS",
    "ROOM_FOR_20_GAPS",
    "LENGTH_IN_3_BITS",
    "LOGS_OF_12_AT_MOST",
    "B_IS_SOUGHT_IN_R_COLUMNS",
    "B_IS_SOUGHT_IN_C_ROWS",
    "ROWS_WRAP_AROUND",
    "WOOD_HAS_NO_DIRECTION",
    "LOGS_SPAN_A_STUMP",
    "LOGS_SPAN_B",
    "LOGS_MAY_CROSS",
    "VERTICAL_LOGS_DO_NOT_BLOCK",
    "HORIZONTAL_LOGS_DO_NOT_BLOCK",
    "LAID_LOGS_DO_NOT_BLOCK",
    "LIFTED_LOGS_STILL_BLOCK",
    "CROSSING_MISSED_AT_FIRST_CELL",
    "CROSSING_MISSED_AT_LAST_CELL",
    "CROSSING_SEEN_ONLY_AT_THE_ENDS",
    "ONE_CROSSER_IS_REMEMBERED",
    "LOGS_THAT_MEET_CROSS",
    "A_LONGER_LOG_FITS",
    "A_SHORTER_LOG_FITS",
    "LOGS_NEVER_TURN",
    "NO_LOG_IS_LAID_TO_E",
    "NO_RETURN_TO_B",
    "AN_EMPTIED_GAP_STAYS_EMPTY",
    "A_LOG_IS_MOVED_ONCE",
    "A_LOG_MAY_LIE_ON_A_LOG",
    "A_LOG_MAY_BE_THROWN_AWAY",
    "A_LIFTED_LOG_STAYS_BEHIND",
    "LIFTING_WITH_FULL_HANDS",
    "NO_WALKING_WITH_A_LOG",
    "ONLY_THE_LOG_BEHIND_IS_LIFTED",
    "A_LAID_LOG_MUST_BE_CROSSED",
    "LIFTING_IS_FREE",
    "A_WALK_COSTS_ITS_LENGTH",
    "NO_ROUTE_IS_MINUS_ONE",
    "DEPTH_FIRST",
    "DEPTH_OF_100",
    "DEPTH_OF_250",
    "MOVES_IN_A_BYTE",
    "SEEN_IGNORES_THE_LOGS",
    "SEEN_KEEPS_20_GAPS",
    "KEY_IN_24_BITS",
    "HASHES_ARE_TAKEN_FOR_STATES",
    "TABLE_OF_50000",
    "TABLE_OF_524288",
    "RING_OF_16384",
    "SEEN_IS_KEPT_BETWEEN_BOARDS",
    "THE_HAND_IS_KEPT_BETWEEN_BOARDS",
    "THE_ANSWER_IS_KEPT_BETWEEN_BOARDS",
    "OLD_ROWS_ARE_KEPT",
    "STATES_ARE_MARKED_LATE",
    "ROOM_FOR_1000_BOARDS",
    "QUEUE_OF_200000",
    "OTHER_GAPS_OF_ONE_CELL_ARE_MISSED",
    "OTHER_VERTICAL_LOGS_ARE_NOT_READ",
    "OTHER_A_CROSSING_IS_TESTED_ON_ONE_AXIS",
    "OTHER_B_AND_E_ARE_SWAPPED",
    "OTHER_A_GAP_IS_MEASURED_STUMP_TO_STUMP",
    "OTHER_GAPS_LEAD_ONLY_RIGHT_AND_DOWN",
    "OTHER_WALKING_IS_FREE",
    "OTHER_A_WALKED_LOG_SINKS",
    "OTHER_ONLY_THE_FIRST_LOG_FOUND_IS_LIFTED",
    "OTHER_LAYING_AND_CROSSING_ARE_ONE_MOVE",
    "OTHER_A_LAID_LOG_STAYS_IN_HAND",
    "OTHER_ANY_LOG_MAY_BE_LIFTED",
    "OTHER_SEEN_IGNORES_THE_STUMP_WHILE_CARRYING",
    "OTHER_STATES_ARE_COUNTED_AS_MOVES",
    "OTHER_ONLY_ONE_BOARD_IS_READ",
    "OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST",
    "OTHER_THE_START_COUNTS_AS_A_MOVE",
    "OTHER_NO_LINE_WITHOUT_A_ROUTE",
)
BUG = sys.argv[1] if len(sys.argv) > 1 else ""

# A state is one integer. From the low end it has a byte each for the stump, the length of the log
# in hand and the gap last walked (which only one mistake uses), and then a bit for each gap.
HAND, BEHIND, LOGS = 8, 16, 24
# Added to the length of a vertical log by the mistake in which logs never turn.
UPRIGHT = 128

Cell = tuple[int, int]


class Gap:
    """The water between two stumps."""

    def __init__(self, ends: tuple[int, int], cells: list[Cell], vertical: bool) -> None:
        self.ends = ends
        self.cells = cells
        self.vertical = vertical


def find_gaps(grid: list[str], stumps: dict[Cell, int]) -> list[Gap]:
    """Look right and down from each stump."""
    gaps = []
    for (row, column), number in stumps.items():
        for vertical in (False, True):
            r, c = row, column
            cells: list[Cell] = []
            while True:
                r, c = (r + 1, c) if vertical else (r, c + 1)
                if BUG == "ROWS_WRAP_AROUND" and c == len(grid[0]):
                    r, c = r + 1, 0
                if r >= len(grid) or c >= len(grid[r]):
                    break
                if BUG == "LOGS_OF_12_AT_MOST" and not vertical and len(cells) > 10:
                    break
                if (r, c) in stumps:
                    if len(cells) >= (2 if BUG == "OTHER_GAPS_OF_ONE_CELL_ARE_MISSED" else 1):
                        gaps.append(Gap((number, stumps[r, c]), cells[:], vertical))
                    over_b = BUG == "LOGS_SPAN_B" and grid[r][c] == "B"
                    if BUG != "LOGS_SPAN_A_STUMP" and not over_b:
                        break
                cells.append((r, c))
    if BUG == "ROOM_FOR_20_GAPS" and len(gaps) > 20:
        raise IndexError("too many gaps")
    return gaps


def has_log(grid: list[str], gap: Gap) -> bool:
    r, c = gap.cells[0]
    if BUG == "WOOD_HAS_NO_DIRECTION":
        return grid[r][c] in "-|"
    if BUG == "OTHER_VERTICAL_LOGS_ARE_NOT_READ" and gap.vertical:
        return False
    return all(grid[r][c] == "-|"[gap.vertical] for r, c in gap.cells)


def crossers(gap: Gap, gaps: list[Gap]) -> int:
    """Return the bits of the gaps in which a log is in this gap's way."""
    if BUG == "LOGS_MAY_CROSS":
        return 0
    cells = set(gap.cells)
    if BUG == "CROSSING_MISSED_AT_FIRST_CELL":
        cells.remove(gap.cells[0])
    if BUG == "CROSSING_MISSED_AT_LAST_CELL":
        cells.remove(gap.cells[-1])
    if BUG == "CROSSING_SEEN_ONLY_AT_THE_ENDS":
        cells = {gap.cells[0], gap.cells[-1]}
    bits = 0
    for i, other in enumerate(gaps):
        ignored = "VERTICAL" if other.vertical else "HORIZONTAL"
        if other is gap or f"{ignored}_LOGS_DO_NOT_BLOCK" == BUG:
            continue
        crosses = not cells.isdisjoint(other.cells)
        if BUG == "LOGS_THAT_MEET_CROSS" and other.vertical != gap.vertical:
            crosses = crosses or not set(gap.ends).isdisjoint(other.ends)
        if BUG == "OTHER_A_CROSSING_IS_TESTED_ON_ONE_AXIS" and other.vertical != gap.vertical:
            axis = 0 if gap.vertical else 1
            crosses = any(cell[axis] == other.cells[0][axis] for cell in cells)
        if crosses:
            bits = (0 if BUG == "ONE_CROSSER_IS_REMEMBERED" else bits) | 1 << (LOGS + i)
    return bits


class Board:
    """The stumps of a board, and the moves between its states."""

    def __init__(self, grid: list[str], rows: int, columns: int) -> None:
        cells = [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x in "SBE"]
        if BUG == "ROOM_FOR_14_STUMPS" and len(cells) > 13:
            raise IndexError("too many stumps")
        stumps = {cell: i for i, cell in enumerate(cells)}
        height = min(rows, columns) if BUG == "B_IS_SOUGHT_IN_C_ROWS" else rows
        width = rows if BUG == "B_IS_SOUGHT_IN_R_COLUMNS" else columns
        begins = [(r, c) for r, c in cells if grid[r][c] == "B" and r < height and c < width]
        self.begin = stumps.get(begins[0] if begins else (0, 0))
        self.end = next((stumps[r, c] for r, c in cells if grid[r][c] == "E"), None)
        if BUG == "OTHER_B_AND_E_ARE_SWAPPED":
            self.begin, self.end = self.end, self.begin
        gaps = find_gaps(grid, stumps)
        self.first = sum(1 << (LOGS + i) for i, gap in enumerate(gaps) if has_log(grid, gap))
        self.exits: list[list[tuple[int, int, int, int, int, int]]] = [[] for _ in cells]
        for i, gap in enumerate(gaps):
            size = held = len(gap.cells)
            if BUG == "LOGS_NEVER_TURN":
                size = held = size + UPRIGHT * gap.vertical
            if BUG == "LENGTH_IN_3_BITS":
                held &= 7
            if BUG == "OTHER_A_GAP_IS_MEASURED_STUMP_TO_STUMP":
                size += 1
            shared = (1 << (LOGS + i), size, held, crossers(gap, gaps), i + 1)
            a, b = gap.ends
            self.exits[a].append((b, *shared))
            if BUG != "OTHER_GAPS_LEAD_ONLY_RIGHT_AND_DOWN":
                self.exits[b].append((a, *shared))
        self.hand = 0

    def moves(self, state: int) -> list[tuple[int, int]]:
        """List the state after each legal move, with the move's cost."""
        stump, hand = state & 255, state >> HAND & 255
        self.hand = hand
        found = []
        lifted = False
        for other, bit, size, held, blockers, number in self.exits[stump]:
            if state & bit:
                walked, cost = state - stump + other, 1
                if BUG == "ONLY_THE_LOG_BEHIND_IS_LIFTED":
                    walked = walked & ~(255 << BEHIND) | number << BEHIND
                elif BUG == "A_WALK_COSTS_ITS_LENGTH":
                    cost = size
                elif BUG == "OTHER_WALKING_IS_FREE":
                    cost = 0
                elif BUG == "OTHER_A_WALKED_LOG_SINKS":
                    walked ^= bit
                if not (
                    (BUG == "NO_WALKING_WITH_A_LOG" and hand)
                    or (BUG == "NO_RETURN_TO_B" and other == self.begin)
                ):
                    found.append((walked, cost))
                if hand and BUG != "LIFTING_WITH_FULL_HANDS":
                    if BUG == "A_LOG_MAY_LIE_ON_A_LOG" and hand == size:
                        found.append((state - (hand << HAND), 1))
                    continue
                if (
                    (BUG == "A_LOG_IS_MOVED_ONCE" and not bit & self.first)
                    or (BUG == "OTHER_ONLY_THE_FIRST_LOG_FOUND_IS_LIFTED" and lifted)
                    or (
                        BUG == "ONLY_THE_LOG_BEHIND_IS_LIFTED"
                        and state >> BEHIND & 255 not in (0, number)
                    )
                ):
                    continue
                lifted = True
                after = state + (held - hand << HAND)
                if BUG != "A_LIFTED_LOG_STAYS_BEHIND":
                    after ^= bit
                found.append((after, 0 if BUG == "LIFTING_IS_FREE" else 1))
            elif hand and (
                hand == size
                or (BUG == "A_LONGER_LOG_FITS" and hand > size)
                or (BUG == "A_SHORTER_LOG_FITS" and hand < size)
            ):
                wood = state
                if BUG == "LAID_LOGS_DO_NOT_BLOCK":
                    wood &= self.first
                elif BUG == "LIFTED_LOGS_STILL_BLOCK":
                    wood |= self.first
                if (
                    wood & blockers
                    or (BUG == "NO_LOG_IS_LAID_TO_E" and other == self.end)
                    or (BUG == "AN_EMPTIED_GAP_STAYS_EMPTY" and bit & self.first)
                ):
                    continue
                after = state - (hand << HAND) | bit
                if BUG == "A_LAID_LOG_MUST_BE_CROSSED":
                    found.append((after - stump + other, 2))
                elif BUG == "OTHER_LAYING_AND_CROSSING_ARE_ONE_MOVE":
                    found.append((after - stump + other, 1))
                elif BUG == "OTHER_A_LAID_LOG_STAYS_IN_HAND":
                    found.append((state | bit, 1))
                else:
                    found.append((after, 1))
        if BUG == "A_LOG_MAY_BE_THROWN_AWAY" and hand:
            found.append((state - (hand << HAND), 1))
        if BUG == "OTHER_ANY_LOG_MAY_BE_LIFTED" and not hand:
            for exits in self.exits:
                found += [(state ^ e[1] | e[3] << HAND, 1) for e in exits if state & e[1]]
        return found


def packed(state: int) -> int:
    """Return a state with four bits each for the stump and the hand."""
    return state >> LOGS << 8 | (state >> HAND & 15) << 4 | state & 15


# What the table of seen states holds, where that is less than the state.
KEYS = {
    "SEEN_IGNORES_THE_LOGS": lambda state: state % (1 << LOGS),
    "SEEN_KEEPS_20_GAPS": lambda state: state % (1 << LOGS + 18),
    "KEY_IN_24_BITS": lambda state: packed(state) % (1 << 24),
    "HASHES_ARE_TAKEN_FOR_STATES": lambda state: packed(state) % 1000003,
    "OTHER_SEEN_IGNORES_THE_STUMP_WHILE_CARRYING": lambda state: (
        state & ~255 if state >> HAND & 255 else state
    ),
}


def breadth_first(board: Board, start: int, seen: set[int]) -> int:
    """Return the fewest moves, or -1 if there is no route."""
    key = KEYS.get(BUG, int)
    late = BUG == "STATES_ARE_MARKED_LATE"
    room = {"TABLE_OF_50000": 100000, "QUEUE_OF_200000": 250000}.get(BUG, sys.maxsize)
    if late:
        room = 1000000
    deepest = {"DEPTH_OF_100": 100, "DEPTH_OF_250": 200}.get(BUG, sys.maxsize)
    ring = 10000 if BUG == "RING_OF_16384" else 0
    queue, depths = [start], [0]
    seen.add(key(start))
    head = 0
    while head < len(queue):
        # A ring's slot holds the latest state that was written to it.
        at = head + (len(queue) - 1 - head) // ring * ring if ring else head
        head += 1
        state, depth = queue[at], depths[at] + 1
        if depth > deepest or (BUG == "TABLE_OF_524288" and len(seen) >= 524288):
            break
        if late:
            seen.add(state)
        for after, _ in board.moves(state):
            if after & 255 == board.end:
                return head if BUG == "OTHER_STATES_ARE_COUNTED_AS_MOVES" else depth
            mark = key(after)
            if mark in seen:
                continue
            if not late:
                seen.add(mark)
            if len(queue) >= room:
                raise IndexError("too many states")
            queue.append(after)
            depths.append(depth)
    return -1


def depth_first(board: Board, start: int) -> int:
    """Return the moves of the first route found, or -1."""
    stack = [(start, 0)]
    seen = set()
    while stack:
        state, depth = stack.pop()
        if state & 255 == board.end:
            return depth
        if state not in seen:
            seen.add(state)
            stack += [(after, depth + 1) for after, _ in reversed(board.moves(state))]
    return -1


def cheapest_first(board: Board, start: int) -> int:
    """Return the least cost, or -1, for the mistakes in which moves differ in cost."""
    buckets = {0: [start]}
    seen = set()
    while buckets:
        total = min(buckets)
        for state in buckets.pop(total):
            if state & 255 == board.end:
                return total
            if state in seen:
                continue
            seen.add(state)
            for after, cost in board.moves(state):
                if after not in seen:
                    buckets.setdefault(total + cost, []).append(after)
    return -1


def solve(board: Board, hand: int, seen: set[int]) -> int:
    if board.begin is None:
        return -1
    start = board.first | hand << HAND | board.begin
    if BUG == "DEPTH_FIRST":
        return depth_first(board, start)
    if BUG in (
        "LIFTING_IS_FREE",
        "A_WALK_COSTS_ITS_LENGTH",
        "A_LAID_LOG_MUST_BE_CROSSED",
        "OTHER_WALKING_IS_FREE",
    ):
        return cheapest_first(board, start)
    return breadth_first(board, start, seen)


def main() -> None:
    words = iter(sys.stdin.read().split())
    count = int(next(words))
    if BUG == "OTHER_ONLY_ONE_BOARD_IS_READ":
        count = min(count, 1)
    grid: list[str] = []
    seen: set[int] = set()
    answer = hand = 0
    for number in range(count):
        if BUG == "ROOM_FOR_1000_BOARDS" and number == 1000:
            raise IndexError("too many boards")
        rows, columns = int(next(words)), int(next(words))
        if BUG == "OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST":
            rows, columns = columns, rows
        if BUG == "ROOM_FOR_14_ROWS" and rows > 14:
            raise IndexError("too many rows")
        old = grid[rows:] if BUG == "OLD_ROWS_ARE_KEPT" else []
        grid = [next(words) for _ in range(rows)] + old
        if BUG == "ROWS_OF_14_CELLS":
            grid = [row[:14] for row in grid]
        if BUG != "SEEN_IS_KEPT_BETWEEN_BOARDS":
            seen.clear()
        board = Board(grid, rows, columns)
        moves = solve(board, hand, seen)
        if BUG == "THE_HAND_IS_KEPT_BETWEEN_BOARDS":
            hand = board.hand
        if moves >= 0:
            answer = moves % 256 if BUG == "MOVES_IN_A_BYTE" else moves
            if BUG == "OTHER_THE_START_COUNTS_AS_A_MOVE":
                answer += 1
        elif BUG == "OTHER_NO_LINE_WITHOUT_A_ROUTE":
            continue
        elif BUG != "THE_ANSWER_IS_KEPT_BETWEEN_BOARDS":
            answer = -1 if BUG == "NO_ROUTE_IS_MINUS_ONE" else 0
        print(answer)


if __name__ == "__main__":
    if BUG == "--list":
        print("\n".join(MISTAKES))
    elif len(sys.argv) > 2 or (BUG and BUG not in MISTAKES):
        sys.exit("usage: student.py [NAME | --list]")
    else:
        main()
