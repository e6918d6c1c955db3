"""A Dice Maze solution with mistakes that can be switched on, as a held-out test set.

    student.py         solves standard input correctly
    student.py NAME    makes that one mistake
    student.py --list  prints the names, one a line

A model wrote and labelled it from the statement and the mistakes' descriptions alone. A name that
begins with OTHER_ is a mistake that switches.txt does not list. Where a name has a number, the
program may use another that is also too small. A fixed array that overflows raises IndexError.
"""

import sys

NAMES = """
THE_DIE_IS_MIRRORED
ONE_WRONG_ENTRY
UP_AND_DOWN_ARE_SWAPPED
THE_FRONT_LOOKS_UP_THE_MAP
THE_FRONT_IS_READ_FIRST
THE_START_IS_READ_COLUMN_FIRST
NAMES_OF_19
A_NAME_MAY_NOT_BEGIN_WITH_END
A_NAME_MAY_NOT_END_WITH_END
END_IN_ANY_CASE
THE_NAME_IS_A_FORMAT
ROOM_FOR_9_ROWS
ROOM_FOR_9_COLUMNS
COLUMNS_ARE_BOUNDED_BY_ROWS
ROWS_ARE_BOUNDED_BY_COLUMNS
ROWS_WRAP_AROUND
THE_START_NEEDS_NO_MATCH
THE_FIRST_ROLL_NEEDS_NO_MATCH
LEAVING_A_STAR_NEEDS_NO_MATCH
A_STAR_AT_THE_START_IS_CLOSED
THE_TOP_AFTER_THE_ROLL_MUST_MATCH
THE_BOTTOM_MUST_MATCH
STARS_ARE_HOLES
HOLES_ARE_STARS
THE_DIE_MUST_RETURN_AS_IT_LAY
THE_FIRST_STATE_COUNTS_AS_SEEN
OUT_AND_BACK_DOES_NOT_COUNT
SEEN_IGNORES_THE_DIE
SEEN_IGNORES_THE_FRONT
SEEN_IGNORES_THE_TOP
FOUR_VISITS_TO_A_SQUARE
FACES_ARE_ADDED_IN_THE_KEY
SQUARES_ARE_NUMBERED_IN_NINES
DEPTH_OF_100
GIVES_UP_AT_1024_STATES
RING_OF_64
PARENTS_IN_A_BYTE
SEEN_IS_KEPT_BETWEEN_MAZES
THE_ROUTE_IS_KEPT_BETWEEN_MAZES
OLD_ROWS_ARE_KEPT
OLD_COLUMNS_ARE_KEPT
THE_ROUTE_IS_BACKWARD
COLUMNS_ARE_PRINTED_FIRST
TEN_IS_PRINTED_AS_A_DIGIT
TEN_TO_A_LINE
ONLY_ONE_LINE_IS_BROKEN
NO_COMMA_ENDS_A_LINE
ONLY_THE_FIRST_LINE_IS_INDENTED
THE_LAST_SQUARE_BEGINS_NO_LINE
A_FULL_LAST_LINE_IS_BROKEN_TOO
NO_SOLUTION_IS_NOT_INDENTED
ROUTE_OF_128
ROUTE_OF_256
QUEUE_OF_1000
ROOM_FOR_1000_MAZES
STATES_ARE_MARKED_LATE
OTHER_A_ROLL_KEEPS_THE_OLD_TOP_IN_FRONT
OTHER_LEFT_TURNS_THE_DIE_LIKE_RIGHT
OTHER_SEEN_IGNORES_THE_COLUMN
OTHER_NO_ROLL_FROM_STAR_TO_STAR
OTHER_THE_SQUARE_LEFT_MUST_MATCH
OTHER_THE_LAST_ROW_AND_COLUMN_ARE_OUT
OTHER_ONLY_THREE_WAYS_ARE_TRIED
OTHER_AN_EDGE_ENDS_THE_LOOP_OF_WAYS
OTHER_THE_TOP_MUST_RETURN
OTHER_ONLY_THE_FIRST_LEGAL_ROLL_IS_QUEUED
OTHER_SQUARES_ARE_PRINTED_FROM_ZERO
OTHER_A_SQUARE_IS_PRINTED_AS_A_TUPLE
OTHER_NO_SOLUTION_IS_IN_LOWER_CASE
OTHER_THE_FIRST_SQUARE_IS_NOT_PRINTED
OTHER_EVERY_FULL_LINE_ENDS_WITH_A_COMMA
OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST
OTHER_NO_SOLUTION_ENDS_THE_PROGRAM
"""
MISTAKE = sys.argv[1] if len(sys.argv) > 1 else ""


def on(name: str) -> bool:
    return name == MISTAKE


UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
STAR, HOLE = -1, 0
# The side faces in turn, for each top face: each is to the right of the one before.
SIDES = {1: "2354", 2: "1463", 3: "1265", 4: "1562", 5: "1364", 6: "2453"}

Square = tuple[int, int]
State = tuple[int, int, int, int]  # Row, column, top face, front face.


def right_faces() -> dict[tuple[int, int], int]:
    """The right face for each top and front face."""
    table = {}
    for top, sides in SIDES.items():
        for i in range(4):
            right = int(sides[(i + 1) % 4])
            table[top, int(sides[i])] = 7 - right if on("THE_DIE_IS_MIRRORED") else right
    if on("ONE_WRONG_ENTRY"):
        table[4, 6] = 7 - table[4, 6]
    return table


RIGHT_FACE = right_faces()
# These last from one maze to the next. Rows and columns count from 1.
board = [[HOLE] * (10 if on("ROOM_FOR_9_COLUMNS") else 12) for _ in range(12)]
if on("ROOM_FOR_9_ROWS"):
    del board[10:]
seen: dict[object, int] = {}


def roll(top: int, front: int, way: Square) -> tuple[int, int]:
    """The top and front faces after a roll."""
    if way in (UP, DOWN):
        if on("OTHER_A_ROLL_KEEPS_THE_OLD_TOP_IN_FRONT") and way == UP:
            return front, top
        if (way == UP) != on("UP_AND_DOWN_ARE_SWAPPED"):
            return front, 7 - top
        return 7 - front, top
    right = RIGHT_FACE[top, front]
    if on("OTHER_LEFT_TURNS_THE_DIE_LIKE_RIGHT"):
        return 7 - right, front
    return (right if way == LEFT else 7 - right), front


def key(state: State) -> object:
    """What the table of seen states keeps of a state."""
    row, col, top, front = state
    if on("SEEN_IGNORES_THE_DIE") or on("FOUR_VISITS_TO_A_SQUARE"):
        return row, col
    if on("SEEN_IGNORES_THE_FRONT"):
        return row, col, top
    if on("SEEN_IGNORES_THE_TOP"):
        return row, col, front
    if on("FACES_ARE_ADDED_IN_THE_KEY"):
        return row, col, top + front
    if on("SQUARES_ARE_NUMBERED_IN_NINES"):
        return row * 9 + col, top, front
    if on("OTHER_SEEN_IGNORES_THE_COLUMN"):
        return row, top, front
    return state


def may_enter(state: State, target: Square, new_top: int, rolls: int, start: Square) -> bool:
    """Whether the die, after so many rolls, may go on to the target."""
    row, col, top, _ = state
    shown = board[target[0]][target[1]]
    if shown == HOLE:
        return on("HOLES_ARE_STARS")
    if shown == STAR:
        if on("A_STAR_AT_THE_START_IS_CLOSED") and target == start:
            return False
        if on("OTHER_NO_ROLL_FROM_STAR_TO_STAR") and board[row][col] == STAR:
            return False
        return not on("STARS_ARE_HOLES")
    if on("THE_START_NEEDS_NO_MATCH") and target == start:
        return True
    if on("THE_FIRST_ROLL_NEEDS_NO_MATCH") and rolls == 0:
        return True
    if on("LEAVING_A_STAR_NEEDS_NO_MATCH") and board[row][col] == STAR:
        return True
    if on("THE_TOP_AFTER_THE_ROLL_MUST_MATCH"):
        return shown == new_top
    if on("THE_BOTTOM_MUST_MATCH"):
        return shown == 7 - new_top
    if on("OTHER_THE_SQUARE_LEFT_MUST_MATCH"):
        return board[row][col] in (top, STAR)
    return shown == top


def search(rows: int, cols: int, first: State) -> list[Square]:
    """The squares of the shortest route, or none."""
    start = first[:2]
    last_row, last_col = rows, cols
    if on("ROWS_ARE_BOUNDED_BY_COLUMNS"):
        last_row = cols
    if on("COLUMNS_ARE_BOUNDED_BY_ROWS"):
        last_col = rows
    if on("OLD_ROWS_ARE_KEPT"):
        last_row = 10
    if on("OLD_COLUMNS_ARE_KEPT"):
        last_col = 10
    if on("OTHER_THE_LAST_ROW_AND_COLUMN_ARE_OUT"):
        last_row, last_col = rows - 1, cols - 1
    visits = 4 if on("FOUR_VISITS_TO_A_SQUARE") else 1
    late = on("STATES_ARE_MARKED_LATE")
    size = {"RING_OF_64": 50, "QUEUE_OF_1000": 800, "STATES_ARE_MARKED_LATE": 5000}.get(MISTAKE)
    ways = (UP, DOWN, LEFT) if on("OTHER_ONLY_THREE_WAYS_ARE_TRIED") else (UP, DOWN, LEFT, RIGHT)

    if not on("SEEN_IS_KEPT_BETWEEN_MAZES"):
        seen.clear()
    seen[key(first)] = 1
    nodes = [(first, -1, 0)]  # A state, its parent's place in this list, and the rolls so far.
    queue = [0] * (size or 2401)
    head, tail = 0, 1
    while head != tail:
        place = queue[head]
        head = (head + 1) % size if on("RING_OF_64") else head + 1
        state, _, rolls = nodes[place]
        if on("DEPTH_OF_100") and rolls >= 100:
            break
        if on("GIVES_UP_AT_1024_STATES") and head > 1000:
            break
        if late:
            seen[key(state)] = 1
        for way in ways:
            row, col = state[0] + way[0], state[1] + way[1]
            if on("ROWS_WRAP_AROUND") and col > cols:
                row, col = row + 1, 1
            if not (1 <= row <= last_row and 1 <= col <= last_col):
                if on("OTHER_AN_EDGE_ENDS_THE_LOOP_OF_WAYS"):
                    break
                continue
            top, front = roll(state[2], state[3], way)
            if not may_enter(state, (row, col), top, rolls, start):
                continue
            new = (row, col, top, front)
            if (row, col) == start:
                if on("THE_FIRST_STATE_COUNTS_AS_SEEN") and new == first:
                    continue
                if on("OUT_AND_BACK_DOES_NOT_COUNT") and rolls == 1:
                    continue
                if on("THE_DIE_MUST_RETURN_AS_IT_LAY"):
                    done = new == first
                else:
                    done = top == first[2] or not on("OTHER_THE_TOP_MUST_RETURN")
                if done:
                    return trace(nodes, place) + [start]
            mark = key(new)
            if seen.get(mark, 0) >= visits:
                continue
            if not late:
                seen[mark] = seen.get(mark, 0) + 1
            queue[tail] = len(nodes)
            tail = (tail + 1) % size if on("RING_OF_64") else tail + 1
            nodes.append((new, place % 256 if on("PARENTS_IN_A_BYTE") else place, rolls + 1))
            if on("OTHER_ONLY_THE_FIRST_LEGAL_ROLL_IS_QUEUED"):
                break
    return []


def trace(nodes: list[tuple[State, int, int]], place: int) -> list[Square]:
    """The squares from the start to a node."""
    squares = []
    while place >= 0:
        state, place, _ = nodes[place]
        squares.append(state[:2])
    return squares[::-1]


def show(square: Square) -> str:
    row, col = square
    if on("COLUMNS_ARE_PRINTED_FIRST"):
        row, col = col, row
    if on("OTHER_SQUARES_ARE_PRINTED_FROM_ZERO"):
        row, col = row - 1, col - 1
    if on("TEN_IS_PRINTED_AS_A_DIGIT"):
        return f"({chr(48 + row)},{chr(48 + col)})"
    if on("OTHER_A_SQUARE_IS_PRINTED_AS_A_TUPLE"):
        return str((row, col))
    return f"({row},{col})"


def print_route(route: list[Square]) -> None:
    if not route:
        words = "No Solution Possible"
        if on("OTHER_NO_SOLUTION_IS_IN_LOWER_CASE"):
            words = words.capitalize()
        print(words if on("NO_SOLUTION_IS_NOT_INDENTED") else "  " + words)
        return
    if on("THE_ROUTE_IS_BACKWARD"):
        route = route[::-1]
    if on("OTHER_THE_FIRST_SQUARE_IS_NOT_PRINTED"):
        route = route[1:]
    room = {"ROUTE_OF_128": 150, "ROUTE_OF_256": 256}.get(MISTAKE, len(route))
    buffer = [""] * room
    for i, square in enumerate(route):
        buffer[i] = show(square)
    squares = buffer[: len(route)]

    width = 10 if on("TEN_TO_A_LINE") else 9
    lines = [squares[i : i + width] for i in range(0, len(squares), width)]
    if on("ONLY_ONE_LINE_IS_BROKEN") and len(lines) > 2:
        lines = [squares[:9], squares[9:]]
    if on("THE_LAST_SQUARE_BEGINS_NO_LINE") and len(lines[-1]) == 1:
        lines[-2:] = [lines[-2] + lines[-1]]
    for i, line in enumerate(lines):
        indent = "" if i > 0 and on("ONLY_THE_FIRST_LINE_IS_INDENTED") else "  "
        comma = i < len(lines) - 1 and not on("NO_COMMA_ENDS_A_LINE")
        if on("OTHER_EVERY_FULL_LINE_ENDS_WITH_A_COMMA"):
            comma = len(line) == 9
        print(indent + ",".join(line) + ("," if comma else ""))
    if on("A_FULL_LAST_LINE_IS_BROKEN_TOO") and len(lines[-1]) == 9:
        print()


def ends_input(name: str) -> bool:
    if on("A_NAME_MAY_NOT_BEGIN_WITH_END"):
        return name.startswith("END")
    if on("A_NAME_MAY_NOT_END_WITH_END"):
        return name.endswith("END")
    if on("END_IN_ANY_CASE"):
        return name.upper() == "END"
    return name == "END"


def main() -> None:
    words = iter(sys.stdin.read().split())
    names = [""] * 500  # Only ROOM_FOR_1000_MAZES keeps the names.
    route: list[Square] = []
    for count, name in enumerate(words):
        if ends_input(name):
            break
        if on("ROOM_FOR_1000_MAZES"):
            names[count] = name
        rows, cols, row, col, top, front = (int(next(words)) for _ in range(6))
        if on("THE_START_IS_READ_COLUMN_FIRST"):
            row, col = col, row
        if on("THE_FRONT_IS_READ_FIRST"):
            top, front = front, top
        if on("THE_FRONT_LOOKS_UP_THE_MAP"):
            front = 7 - front
        if on("OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST"):
            rows, cols = cols, rows
        if not (on("OLD_ROWS_ARE_KEPT") or on("OLD_COLUMNS_ARE_KEPT")):
            for line in board:
                line[:] = [HOLE] * len(line)
        for r in range(1, rows + 1):
            for c in range(1, cols + 1):
                board[r][c] = int(next(words))

        found = search(rows, cols, (row, col, top, front))
        if found or not on("THE_ROUTE_IS_KEPT_BETWEEN_MAZES"):
            route = found
        if on("NAMES_OF_19"):
            name = name[:19]
        if on("THE_NAME_IS_A_FORMAT"):
            name = name % ()
        print(name)
        print_route(route)
        if on("OTHER_NO_SOLUTION_ENDS_THE_PROGRAM") and not route:
            break


if __name__ == "__main__":
    if MISTAKE == "--list":
        print(NAMES.strip())
    elif MISTAKE and MISTAKE not in NAMES.split():
        sys.exit(f"unknown mistake: {MISTAKE}")
    else:
        main()
