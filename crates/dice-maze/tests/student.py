"""A Dice Maze solution that shares no code with the C++ one, with mistakes to switch on.

It is for testing that mistakes are named. `student.py` is right, `student.py NAME` makes that one
mistake, and `student.py --list` prints the names. Those that begin with OTHER_ are not in
switches.txt.
"""

import sys
from collections.abc import Iterator

MISTAKES = """
    THE_DIE_IS_MIRRORED ONE_WRONG_ENTRY UP_AND_DOWN_ARE_SWAPPED THE_FRONT_LOOKS_UP_THE_MAP
    THE_FRONT_IS_READ_FIRST THE_START_IS_READ_COLUMN_FIRST NAMES_OF_19
    A_NAME_MAY_NOT_BEGIN_WITH_END A_NAME_MAY_NOT_END_WITH_END END_IN_ANY_CASE ROOM_FOR_9_ROWS
    ROOM_FOR_9_COLUMNS COLUMNS_ARE_BOUNDED_BY_ROWS ROWS_ARE_BOUNDED_BY_COLUMNS ROWS_WRAP_AROUND
    THE_START_NEEDS_NO_MATCH THE_FIRST_ROLL_NEEDS_NO_MATCH LEAVING_A_STAR_NEEDS_NO_MATCH
    A_STAR_AT_THE_START_IS_CLOSED THE_TOP_AFTER_THE_ROLL_MUST_MATCH THE_BOTTOM_MUST_MATCH
    STARS_ARE_HOLES HOLES_ARE_STARS THE_DIE_MUST_RETURN_AS_IT_LAY THE_FIRST_STATE_COUNTS_AS_SEEN
    OUT_AND_BACK_DOES_NOT_COUNT SEEN_IGNORES_THE_DIE SEEN_IGNORES_THE_FRONT SEEN_IGNORES_THE_TOP
    FOUR_VISITS_TO_A_SQUARE FACES_ARE_ADDED_IN_THE_KEY SQUARES_ARE_NUMBERED_IN_NINES DEPTH_OF_100
    GIVES_UP_AT_1024_STATES RING_OF_64 PARENTS_IN_A_BYTE SEEN_IS_KEPT_BETWEEN_MAZES
    THE_ROUTE_IS_KEPT_BETWEEN_MAZES OLD_ROWS_ARE_KEPT OLD_COLUMNS_ARE_KEPT THE_ROUTE_IS_BACKWARD
    COLUMNS_ARE_PRINTED_FIRST TEN_IS_PRINTED_AS_A_DIGIT TEN_TO_A_LINE ONLY_ONE_LINE_IS_BROKEN
    NO_COMMA_ENDS_A_LINE ONLY_THE_FIRST_LINE_IS_INDENTED THE_LAST_SQUARE_BEGINS_NO_LINE
    A_FULL_LAST_LINE_IS_BROKEN_TOO NO_SOLUTION_IS_NOT_INDENTED ROUTE_OF_128 ROUTE_OF_256
    QUEUE_OF_1000 ROOM_FOR_1000_MAZES
    OTHER_SQUARES_ARE_PRINTED_FROM_ZERO OTHER_THE_FIRST_SQUARE_IS_LEFT_OUT
    OTHER_A_SPACE_FOLLOWS_THE_ROW OTHER_A_BLANK_LINE_FOLLOWS_EACH_MAZE OTHER_NO_ROLL_IS_UNDONE
    OTHER_A_STAR_DOES_NOT_TURN_THE_DIE OTHER_THE_MAP_IS_A_TORUS OTHER_ROLLING_UP_SWAPS_TWO_FACES
"""
BUG = sys.argv[1] if len(sys.argv) > 1 else ""

HOLE, STAR = 0, -1
DIRECTIONS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
# For each top face, the four side faces. Each has the next on its right.
SIDES = {
    1: [2, 3, 5, 4],
    2: [3, 1, 4, 6],
    3: [1, 2, 6, 5],
    4: [5, 6, 2, 1],
    5: [6, 4, 1, 3],
    6: [4, 5, 3, 2],
}

Square = tuple[int, int]
# Row, column, top face and front face.
State = tuple[int, int, int, int]

board: dict[Square, int] = {}
seen: set[tuple] = set()
height = width = 0


def right_face(top: int, front: int) -> int:
    if BUG == "ONE_WRONG_ENTRY" and (top, front) == (5, 3):
        return 1
    sides = SIDES[top]
    face = sides[(sides.index(front) + 1) % 4]
    return 7 - face if BUG == "THE_DIE_IS_MIRRORED" else face


def roll(top: int, front: int, direction: str) -> tuple[int, int]:
    if BUG == "UP_AND_DOWN_ARE_SWAPPED":
        direction = {"N": "S", "S": "N"}.get(direction, direction)
    if direction == "N":
        return front, top if BUG == "OTHER_ROLLING_UP_SWAPS_TWO_FACES" else 7 - top
    if direction == "S":
        return 7 - front, top
    if direction == "E":
        return 7 - right_face(top, front), front
    return right_face(top, front), front


def read_maze(words: Iterator[str]) -> State:
    global height, width
    height, width, row, column, top, front = (int(next(words)) for _ in range(6))
    if BUG == "THE_START_IS_READ_COLUMN_FIRST":
        row, column = column, row
    if BUG == "THE_FRONT_IS_READ_FIRST":
        top, front = front, top
    if BUG == "THE_FRONT_LOOKS_UP_THE_MAP":
        front = 7 - front
    if BUG not in ("OLD_ROWS_ARE_KEPT", "OLD_COLUMNS_ARE_KEPT"):
        board.clear()
    for r in range(1, height + 1):
        for c in range(1, width + 1):
            board[r, c] = int(next(words))
    return row, column, top, front


def is_inside(r: int, c: int) -> bool:
    rows, columns = height, width
    if BUG == "ROOM_FOR_9_ROWS":
        rows = min(rows, 9)
    if BUG == "ROOM_FOR_9_COLUMNS":
        columns = min(columns, 9)
    if BUG == "COLUMNS_ARE_BOUNDED_BY_ROWS":
        columns = height
    if BUG == "ROWS_ARE_BOUNDED_BY_COLUMNS":
        rows = width
    if BUG == "OLD_ROWS_ARE_KEPT":
        rows = 10
    if BUG == "OLD_COLUMNS_ARE_KEPT":
        columns = 10
    return 1 <= r <= rows and 1 <= c <= columns and (r, c) in board


def may_roll(old: State, new: State, start: State, rolls: int) -> bool:
    number = board[new[:2]]
    home = new[:2] == start[:2]
    if number == HOLE:
        return BUG == "HOLES_ARE_STARS"
    if number == STAR:
        return BUG != "STARS_ARE_HOLES" and not (BUG == "A_STAR_AT_THE_START_IS_CLOSED" and home)
    if BUG == "THE_START_NEEDS_NO_MATCH" and home:
        return True
    if BUG == "THE_FIRST_ROLL_NEEDS_NO_MATCH" and rolls == 0:
        return True
    if BUG == "LEAVING_A_STAR_NEEDS_NO_MATCH" and board[old[:2]] == STAR:
        return True
    if BUG == "THE_TOP_AFTER_THE_ROLL_MUST_MATCH":
        return number == new[2]
    if BUG == "THE_BOTTOM_MUST_MATCH":
        return number == 7 - new[2]
    return number == old[2]


def neighbours(state: State) -> Iterator[State]:
    row, column, top, front = state
    for direction, (dr, dc) in DIRECTIONS.items():
        r, c = row + dr, column + dc
        if BUG == "ROWS_WRAP_AROUND" and c > width:
            r, c = r + 1, 1
        if BUG == "OTHER_THE_MAP_IS_A_TORUS":
            r, c = (r - 1) % height + 1, (c - 1) % width + 1
        if not is_inside(r, c):
            continue
        if BUG == "OTHER_A_STAR_DOES_NOT_TURN_THE_DIE" and board[r, c] == STAR:
            yield r, c, top, front
        else:
            yield r, c, *roll(top, front, direction)


def key_of(state: State) -> tuple:
    r, c, top, front = state
    if BUG == "SEEN_IGNORES_THE_DIE":
        return r, c
    if BUG == "SEEN_IGNORES_THE_FRONT":
        return r, c, top
    if BUG == "SEEN_IGNORES_THE_TOP":
        return r, c, front
    if BUG == "FACES_ARE_ADDED_IN_THE_KEY":
        return r, c, top + front
    if BUG == "SQUARES_ARE_NUMBERED_IN_NINES":
        return r * 9 + c, top, front
    return state


def is_home(state: State, start: State) -> bool:
    if BUG == "THE_DIE_MUST_RETURN_AS_IT_LAY":
        return state == start
    if BUG == "THE_FIRST_STATE_COUNTS_AS_SEEN" and state == start:
        return False
    return state[:2] == start[:2]


def trace(nodes: list[tuple[State, int, int]], last: int) -> list[Square]:
    """The squares from the start to one node, and then the start again."""
    route = [nodes[0][0][:2]]
    while last >= 0:
        state, last, _ = nodes[last]
        route.append(state[:2])
    if len(route) > {"ROUTE_OF_128": 128, "ROUTE_OF_256": 256}.get(BUG, sys.maxsize):
        raise IndexError("list assignment index out of range")
    return route if BUG == "THE_ROUTE_IS_BACKWARD" else route[::-1]


def search(start: State) -> list[Square]:
    """The shortest route, or an empty list."""
    if BUG != "SEEN_IS_KEPT_BETWEEN_MAZES":
        seen.clear()
    seen.add(key_of(start))
    visits: dict[Square, int] = {}
    # A node is a state, the index of the node before it, and its number of rolls.
    nodes = [(start, -1, 0)]
    size = 64 if BUG == "RING_OF_64" else sys.maxsize
    queue, head, tail = {0: 0}, 0, 1
    while head != tail:
        index = queue[head]
        head = (head + 1) % size
        state, parent, rolls = nodes[index]
        if BUG == "DEPTH_OF_100" and rolls >= 100:
            break
        if BUG == "GIVES_UP_AT_1024_STATES" and len(nodes) >= 1024:
            break
        for new in neighbours(state):
            if not may_roll(state, new, start, rolls):
                continue
            if BUG == "OTHER_NO_ROLL_IS_UNDONE" and rolls > 0 and new[:2] == nodes[parent][0][:2]:
                continue
            if is_home(new, start):
                if BUG == "OUT_AND_BACK_DOES_NOT_COUNT" and rolls == 1:
                    continue
                return trace(nodes, index)
            if key_of(new) in seen:
                continue
            if BUG == "FOUR_VISITS_TO_A_SQUARE" and visits.get(new[:2]) == 4:
                continue
            if BUG == "QUEUE_OF_1000" and tail == 1000:
                raise IndexError("list assignment index out of range")
            seen.add(key_of(new))
            visits[new[:2]] = visits.get(new[:2], 0) + 1
            queue[tail] = len(nodes)
            tail = (tail + 1) % size
            nodes.append((new, index % 256 if BUG == "PARENTS_IN_A_BYTE" else index, rolls + 1))
    return []


def show_square(r: int, c: int) -> str:
    if BUG == "COLUMNS_ARE_PRINTED_FIRST":
        r, c = c, r
    if BUG == "OTHER_SQUARES_ARE_PRINTED_FROM_ZERO":
        r, c = r - 1, c - 1
    if BUG == "TEN_IS_PRINTED_AS_A_DIGIT":
        return f"({chr(48 + r)},{chr(48 + c)})"
    if BUG == "OTHER_A_SPACE_FOLLOWS_THE_ROW":
        return str((r, c))
    return f"({r},{c})"


def begins_a_line(i: int, count: int) -> bool:
    if BUG == "ONLY_ONE_LINE_IS_BROKEN":
        return i == 9
    if BUG == "THE_LAST_SQUARE_BEGINS_NO_LINE" and i == count - 1:
        return False
    return i % (10 if BUG == "TEN_TO_A_LINE" else 9) == 0


def show_route(route: list[Square]) -> str:
    if not route:
        return ("" if BUG == "NO_SOLUTION_IS_NOT_INDENTED" else "  ") + "No Solution Possible"
    if BUG == "OTHER_THE_FIRST_SQUARE_IS_LEFT_OUT":
        route = route[1:]
    text = "  " + show_square(*route[0])
    for i in range(1, len(route)):
        if begins_a_line(i, len(route)):
            text += "\n" if BUG == "NO_COMMA_ENDS_A_LINE" else ",\n"
            text += "" if BUG == "ONLY_THE_FIRST_LINE_IS_INDENTED" else "  "
        else:
            text += ","
        text += show_square(*route[i])
    if BUG == "A_FULL_LAST_LINE_IS_BROKEN_TOO" and len(route) % 9 == 0:
        text += "\n"
    return text


def ends_the_input(name: str) -> bool:
    if BUG == "A_NAME_MAY_NOT_BEGIN_WITH_END":
        return name.startswith("END")
    if BUG == "A_NAME_MAY_NOT_END_WITH_END":
        return name.endswith("END")
    if BUG == "END_IN_ANY_CASE":
        return name.upper() == "END"
    return name == "END"


def solve() -> None:
    words = iter(sys.stdin.read().split())
    route: list[Square] = []
    for count, name in enumerate(words):
        if ends_the_input(name):
            break
        if BUG == "ROOM_FOR_1000_MAZES" and count == 1000:
            raise IndexError("list assignment index out of range")
        found = search(read_maze(words))
        if found or BUG != "THE_ROUTE_IS_KEPT_BETWEEN_MAZES":
            route = found
        print(name[:19] if BUG == "NAMES_OF_19" else name)
        print(show_route(route))
        if BUG == "OTHER_A_BLANK_LINE_FOLLOWS_EACH_MAZE":
            print()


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
