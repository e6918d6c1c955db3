"""A Laurel Creek solution with mistakes that can be switched on, as a held-out test set.

    student.py         solves standard input correctly
    student.py NAME    makes that one mistake
    student.py --list  prints the names, one a line

A model wrote and labelled it from the statement and the mistakes' descriptions alone. A name that
begins with OTHER_ is a mistake that switches.txt does not list. Where a name has a number, the
program may use another that is also too small. A fixed array that overflows raises IndexError.
"""

import sys

NAMES = """
ROWS_OF_14_CELLS
ROOM_FOR_14_ROWS
ROOM_FOR_14_STUMPS
ROOM_FOR_20_GAPS
LENGTH_IN_3_BITS
LOGS_OF_12_AT_MOST
B_IS_SOUGHT_IN_R_COLUMNS
B_IS_SOUGHT_IN_C_ROWS
ROWS_WRAP_AROUND
WOOD_HAS_NO_DIRECTION
LOGS_SPAN_A_STUMP
LOGS_SPAN_B
LOGS_MAY_CROSS
VERTICAL_LOGS_DO_NOT_BLOCK
HORIZONTAL_LOGS_DO_NOT_BLOCK
LAID_LOGS_DO_NOT_BLOCK
LIFTED_LOGS_STILL_BLOCK
CROSSING_MISSED_AT_FIRST_CELL
CROSSING_MISSED_AT_LAST_CELL
CROSSING_SEEN_ONLY_AT_THE_ENDS
ONE_CROSSER_IS_REMEMBERED
LOGS_THAT_MEET_CROSS
A_LONGER_LOG_FITS
A_SHORTER_LOG_FITS
LOGS_NEVER_TURN
NO_LOG_IS_LAID_TO_E
NO_RETURN_TO_B
AN_EMPTIED_GAP_STAYS_EMPTY
A_LOG_IS_MOVED_ONCE
A_LOG_MAY_LIE_ON_A_LOG
A_LOG_MAY_BE_THROWN_AWAY
A_LIFTED_LOG_STAYS_BEHIND
LIFTING_WITH_FULL_HANDS
NO_WALKING_WITH_A_LOG
ONLY_THE_LOG_BEHIND_IS_LIFTED
A_LAID_LOG_MUST_BE_CROSSED
LIFTING_IS_FREE
A_WALK_COSTS_ITS_LENGTH
NO_ROUTE_IS_MINUS_ONE
DEPTH_FIRST
DEPTH_OF_100
DEPTH_OF_250
MOVES_IN_A_BYTE
SEEN_IGNORES_THE_LOGS
SEEN_KEEPS_20_GAPS
KEY_IN_24_BITS
HASHES_ARE_TAKEN_FOR_STATES
TABLE_OF_50000
TABLE_OF_524288
RING_OF_16384
SEEN_IS_KEPT_BETWEEN_BOARDS
THE_HAND_IS_KEPT_BETWEEN_BOARDS
THE_ANSWER_IS_KEPT_BETWEEN_BOARDS
OLD_ROWS_ARE_KEPT
ROOM_FOR_1000_BOARDS
QUEUE_OF_200000
STATES_ARE_MARKED_LATE
OTHER_A_LOG_OF_ONE_CELL_IS_MISSED
OTHER_ONLY_EARLIER_GAPS_BLOCK
OTHER_GAPS_LEAD_ONLY_RIGHT_AND_DOWN
OTHER_SEEN_IGNORES_THE_STUMP
OTHER_SEEN_ADDS_THE_STUMP_TO_THE_LOGS
OTHER_A_WALK_WITH_A_LOG_IS_TWO_MOVES
OTHER_LIFTING_TAKES_ONE_ACROSS
OTHER_THE_FIRST_MOVE_IS_A_WALK
OTHER_A_LOG_IS_MEASURED_FROM_STUMP_TO_STUMP
OTHER_A_LAID_LOG_STAYS_IN_HAND
OTHER_LAYING_TAKES_ONE_ACROSS
OTHER_ONLY_THE_FIRST_GAP_THAT_FITS_IS_TRIED
OTHER_THE_SCAN_BEGINS_AT_ROW_ONE
OTHER_B_AND_E_ARE_SWAPPED
OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST
OTHER_POSITIONS_ARE_COUNTED_FOR_MOVES
OTHER_NO_ROUTE_PRINTS_NOTHING
"""
MISTAKE = sys.argv[1] if len(sys.argv) > 1 else ""


def on(name: str) -> bool:
    return name == MISTAKE


Cell = tuple[int, int]
Gap = tuple[Cell, Cell, list[Cell], str]  # Two stumps, the cells between, and the sign of a log.
# The far stump, the gap's bit, its length, the log that fits, and the bits of the gaps in the way.
Exit = tuple[int, int, int, int, int]

UPRIGHT = 16  # Added to a log's length where its direction is remembered.

# These last from one board to the next.
grid = [["."] * 15 for _ in range(14 if on("ROOM_FOR_14_ROWS") else 15)]
seen: set[int] = set()
last_hand = 0


def find_gaps(stumps: list[Cell], rows: int, cols: int) -> list[Gap]:
    """Look right and down from each stump for the next."""
    gaps = []
    reach = 13 if on("LOGS_OF_12_AT_MOST") else 225
    for stump in stumps:
        for dr, dc, sign in ((0, 1, "-"), (1, 0, "|")):
            r, c = stump
            cells: list[Cell] = []
            for _ in range(reach):
                r, c = r + dr, c + dc
                if on("ROWS_WRAP_AROUND") and c == cols:
                    r, c = r + 1, 0
                if r >= rows or c >= cols:
                    break
                if (r, c) in stumps:
                    if cells:
                        gaps.append((stump, (r, c), cells[:], sign))
                    if not (on("LOGS_SPAN_A_STUMP") or on("LOGS_SPAN_B") and grid[r][c] == "B"):
                        break
                cells.append((r, c))
    if on("ROOM_FOR_20_GAPS") and len(gaps) > 20:
        raise IndexError("the array of gaps is full")
    return gaps


def has_log(gap: Gap) -> bool:
    _, _, cells, sign = gap
    if on("OTHER_A_LOG_OF_ONE_CELL_IS_MISSED") and len(cells) == 1:
        return False
    signs = "-|" if on("WOOD_HAS_NO_DIRECTION") else sign
    return all(grid[r][c] in signs for r, c in cells)


def in_the_way(gaps: list[Gap], index: int, cells: list[Cell]) -> int:
    """The bits of the gaps that cross one, whose cells are given from the near end."""
    if on("LOGS_MAY_CROSS"):
        return 0
    if on("CROSSING_MISSED_AT_FIRST_CELL"):
        cells = cells[1:]
    if on("CROSSING_MISSED_AT_LAST_CELL"):
        cells = cells[:-1]
    if on("CROSSING_SEEN_ONLY_AT_THE_ENDS"):
        cells = [cells[0], cells[-1]]
    water = set(cells)
    ignored = {"VERTICAL_LOGS_DO_NOT_BLOCK": "|", "HORIZONTAL_LOGS_DO_NOT_BLOCK": "-"}.get(MISTAKE)
    bits = 0
    for i, (a, b, others, sign) in enumerate(gaps):
        if i == index or sign == ignored:
            continue
        if on("OTHER_ONLY_EARLIER_GAPS_BLOCK") and i > index:
            continue
        crosses = not water.isdisjoint(others)
        if on("LOGS_THAT_MEET_CROSS") and sign != gaps[index][3]:
            crosses = crosses or a in gaps[index][:2] or b in gaps[index][:2]
        if crosses:
            bits = 1 << i if on("ONE_CROSSER_IS_REMEMBERED") else bits | 1 << i
    return bits


def find_exits(stumps: list[Cell], gaps: list[Gap]) -> list[list[Exit]]:
    """The gaps at each stump."""
    exits: list[list[Exit]] = [[] for _ in stumps]
    for i, (a, b, cells, sign) in enumerate(gaps):
        log = len(cells) + (UPRIGHT if on("LOGS_NEVER_TURN") and sign == "|" else 0)
        for near, far, water in ((a, b, cells), (b, a, cells[::-1])):
            if on("OTHER_GAPS_LEAD_ONLY_RIGHT_AND_DOWN") and near == b:
                continue
            way = (stumps.index(far), 1 << i, len(cells), log, in_the_way(gaps, i, water))
            exits[stumps.index(near)].append(way)
    return exits


def key(stump: int, hand: int, logs: int) -> int:
    """What the table of seen states keeps of a state."""
    if on("SEEN_IGNORES_THE_LOGS"):
        logs = 0
    if on("SEEN_KEEPS_20_GAPS"):
        logs %= 1 << 16
    if on("OTHER_SEEN_IGNORES_THE_STUMP"):
        stump = 0
    if on("OTHER_SEEN_ADDS_THE_STUMP_TO_THE_LOGS"):
        return (logs + stump) * 16 + hand
    number = (logs * 16 + hand) * 16 + stump
    if on("KEY_IN_24_BITS"):
        return number % (1 << 24)
    if on("HASHES_ARE_TAKEN_FOR_STATES"):
        return number % 100003
    return number


def search(exits: list[list[Exit]], begin: int, end: int, first_logs: int) -> int:
    """The fewest moves, or -1. `memo` is whatever else a mistake needs to know of a state."""
    global last_hand
    # The switches are looked up once, as the loop may run a million times.
    own_key = MISTAKE.startswith(("SEEN_IGNORES", "SEEN_KEEPS", "OTHER_SEEN", "KEY_", "HASHES_"))
    late = on("STATES_ARE_MARKED_LATE")
    depth_first = on("DEPTH_FIRST")
    deepest = {"DEPTH_OF_100": 120, "DEPTH_OF_250": 250}.get(MISTAKE, 1 << 30)
    table = {"TABLE_OF_50000": 65536, "TABLE_OF_524288": 500000}.get(MISTAKE, 1 << 30)
    room = {"QUEUE_OF_200000": 100000, "STATES_ARE_MARKED_LATE": 1000000}.get(MISTAKE, 1 << 30)
    ring = 16384 if on("RING_OF_16384") else 0
    empty_to_walk = on("NO_WALKING_WITH_A_LOG")
    walk_by_cells = on("A_WALK_COSTS_ITS_LENGTH")
    laden_walk = 2 if on("OTHER_A_WALK_WITH_A_LOG_IS_TWO_MOVES") else 1
    closed = begin if on("NO_RETURN_TO_B") else -1
    lift_cost = 0 if on("LIFTING_IS_FREE") else 1
    lift_behind = on("ONLY_THE_LOG_BEHIND_IS_LIFTED")
    lift_laden = on("LIFTING_WITH_FULL_HANDS")
    lift_copies = on("A_LIFTED_LOG_STAYS_BEHIND")
    lift_across = on("OTHER_LIFTING_TAKES_ONE_ACROSS")
    lift_first = not on("OTHER_THE_FIRST_MOVE_IS_A_WALK")
    hand_bits = 7 if on("LENGTH_IN_3_BITS") else 31
    hand_extra = int(on("OTHER_A_LOG_IS_MEASURED_FROM_STUMP_TO_STUMP"))
    moved_once = on("A_LOG_IS_MOVED_ONCE")
    must_cross = on("A_LAID_LOG_MUST_BE_CROSSED")
    longer_fits, shorter_fits = on("A_LONGER_LOG_FITS"), on("A_SHORTER_LOG_FITS")
    lay_on_log = on("A_LOG_MAY_LIE_ON_A_LOG")
    lay_keeps = on("OTHER_A_LAID_LOG_STAYS_IN_HAND")
    lay_crosses = on("OTHER_LAYING_TAKES_ONE_ACROSS")
    lay_once = on("OTHER_ONLY_THE_FIRST_GAP_THAT_FITS_IS_TRIED")
    may_throw = on("A_LOG_MAY_BE_THROWN_AWAY")
    no_log_to = end if on("NO_LOG_IS_LAID_TO_E") else -1
    spent = first_logs if on("AN_EMPTIED_GAP_STAYS_EMPTY") else 0
    ghosts = first_logs if on("LIFTED_LOGS_STILL_BLOCK") else 0
    solid = first_logs if on("LAID_LOGS_DO_NOT_BLOCK") else -1

    hand = last_hand if on("THE_HAND_IS_KEPT_BETWEEN_BOARDS") else 0
    if not on("SEEN_IS_KEPT_BETWEEN_BOARDS"):
        seen.clear()
    seen.add(key(begin, hand, first_logs) if own_key else first_logs << 9 | hand << 4 | begin)
    queue = [(begin, hand, first_logs, 0, 0)]
    head, tail = 0, 1
    while queue if depth_first else head != tail:
        stump, hand, logs, memo, moves = queue.pop() if depth_first else queue[head]
        head = (head + 1) % ring if ring else head + 1
        last_hand = hand
        if stump == end:
            return moves
        if moves >= deepest:
            continue
        if late:
            seen.add(logs << 9 | hand << 4 | stump)

        after = []
        laid = False
        for far, bit, length, log, blockers in exits[stump]:
            if must_cross and memo and memo != bit:
                continue
            if logs & bit:
                if far != closed and not (empty_to_walk and hand):
                    cost = length if walk_by_cells else laden_walk if hand else 1
                    note = bit if lift_behind else memo if moved_once else 0
                    after.append((far, hand, logs, note, moves + cost))
                stuck = memo and (must_cross or lift_behind and memo != bit)
                stuck = stuck or moved_once and memo & bit
                if (lift_laden or not hand) and not stuck and (moves or lift_first):
                    held = (log + hand_extra) & hand_bits
                    rest = logs if lift_copies else logs ^ bit
                    place = far if lift_across else stump
                    after.append((place, held, rest, memo, moves + lift_cost))
                if not lay_on_log:
                    continue
            if not hand or bit & spent or far == no_log_to or lay_once and laid:
                continue
            fits = hand == log or longer_fits and hand > log or shorter_fits and hand < log
            if fits and not blockers & (logs & solid | ghosts):
                laid = True
                note = memo | bit if moved_once or must_cross else memo
                place = far if lay_crosses else stump
                after.append((place, hand if lay_keeps else 0, logs | bit, note, moves + 1))
        if may_throw and hand:
            after.append((stump, 0, logs, memo, moves + 1))

        for state in after:
            stump, hand, logs, memo, _ = state
            mark = key(stump, hand, logs) if own_key else memo << 40 | logs << 9 | hand << 4 | stump
            if mark in seen or len(seen) >= table:
                continue
            if not late:
                seen.add(mark)
            if tail >= room:
                raise IndexError("the queue is full")
            if tail < len(queue):
                queue[tail] = state
            else:
                queue.append(state)
            tail = (tail + 1) % ring if ring else tail + 1
    return -1


def solve(rows: int, cols: int) -> int:
    if on("OLD_ROWS_ARE_KEPT"):
        rows = len(grid)
    low = int(on("OTHER_THE_SCAN_BEGINS_AT_ROW_ONE"))
    stumps = [(r, c) for r in range(low, rows) for c in range(cols) if grid[r][c] in "SBE"]
    if on("ROOM_FOR_14_STUMPS") and len(stumps) > 14:
        raise IndexError("the array of stumps is full")
    begin = end = -1
    for i, (r, c) in enumerate(stumps):
        if grid[r][c] == "E" and end < 0:
            end = i
        if on("B_IS_SOUGHT_IN_R_COLUMNS") and c >= rows:
            continue
        if on("B_IS_SOUGHT_IN_C_ROWS") and r >= cols:
            continue
        if grid[r][c] == "B" and begin < 0:
            begin = i
    if begin < 0:
        return -1
    if on("OTHER_B_AND_E_ARE_SWAPPED"):
        begin, end = end, begin
    gaps = find_gaps(stumps, rows, cols)
    logs = sum(1 << i for i, gap in enumerate(gaps) if has_log(gap))
    return search(find_exits(stumps, gaps), begin, end, logs)


def main() -> None:
    words = iter(sys.stdin.read().split())
    boards = int(next(words))
    answers = [0] * (1024 if on("ROOM_FOR_1000_BOARDS") else boards)
    for i in range(boards):
        rows, cols = int(next(words)), int(next(words))
        for r in range(rows):
            line = next(words)[: 14 if on("ROWS_OF_14_CELLS") else 15]
            grid[r] = list(line.ljust(15, "."))
        if on("OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST"):
            grid[rows:] = [["."] * 15 for _ in range(rows, 15)]
            rows, cols = cols, rows

        moves = solve(rows, cols)
        if moves >= 0:
            if on("OTHER_POSITIONS_ARE_COUNTED_FOR_MOVES"):
                moves += 1
            answers[i] = moves % 256 if on("MOVES_IN_A_BYTE") else moves
        elif on("OTHER_NO_ROUTE_PRINTS_NOTHING"):
            continue
        elif on("NO_ROUTE_IS_MINUS_ONE"):
            answers[i] = -1
        elif on("THE_ANSWER_IS_KEPT_BETWEEN_BOARDS") and i > 0:
            answers[i] = answers[i - 1]
        print(answers[i])


if __name__ == "__main__":
    if MISTAKE == "--list":
        print(NAMES.strip())
    elif MISTAKE and MISTAKE not in NAMES.split():
        sys.exit(f"unknown mistake: {MISTAKE}")
    else:
        main()
