"""A solution to Dice Maze, with students' mistakes that can be switched on.

    student.py          solves standard input correctly
    student.py NAME     makes that one mistake
    student.py --list   prints the names, one a line

It is a held-out test set for naming a mistake from a program's outputs. A model wrote and labelled
it from the statement and the mistakes' descriptions alone. A name that begins with OTHER_ is not in
switches.txt. A number in a name need not be the number that is used here.
"""

import sys

MISTAKES = (
    "THE_DIE_IS_MIRRORED",
    "ONE_WRONG_ENTRY",
    "UP_AND_DOWN_ARE_SWAPPED",
    "THE_FRONT_LOOKS_UP_THE_MAP",
    "THE_FRONT_IS_READ_FIRST",
    "THE_START_IS_READ_COLUMN_FIRST",
    "NAMES_OF_19",
    "A_NAME_MAY_NOT_BEGIN_WITH_END",
    "A_NAME_MAY_NOT_END_WITH_END",
    "END_IN_ANY_CASE",
    "THE_NAME_IS_A_FORMAT",
    "ROOM_FOR_9_ROWS",
    "ROOM_FOR_9_COLUMNS",
    "COLUMNS_ARE_BOUNDED_BY_ROWS",
    "ROWS_ARE_BOUNDED_BY_COLUMNS",
    "ROWS_WRAP_AROUND",
    "THE_START_NEEDS_NO_MATCH",
    "THE_FIRST_ROLL_NEEDS_NO_MATCH",
    "LEAVING_A_STAR_NEEDS_NO_MATCH",
    "A_STAR_AT_THE_START_IS_CLOSED",
    "THE_TOP_AFTER_THE_ROLL_MUST_MATCH",
    "THE_BOTTOM_MUST_MATCH",
    "STARS_ARE_HOLES",
    "HOLES_ARE_STARS",
    "THE_DIE_MUST_RETURN_AS_IT_LAY",
    "THE_FIRST_STATE_COUNTS_AS_SEEN",
    "OUT_AND_BACK_DOES_NOT_COUNT",
    "SEEN_IGNORES_THE_DIE",
    "SEEN_IGNORES_THE_FRONT",
    "SEEN_IGNORES_THE_TOP",
    "FOUR_VISITS_TO_A_SQUARE",
    "FACES_ARE_ADDED_IN_THE_KEY",
    "SQUARES_ARE_NUMBERED_IN_NINES",
    "DEPTH_OF_100",
    "GIVES_UP_AT_1024_STATES",
    "RING_OF_64",
    "PARENTS_IN_A_BYTE",
    "SEEN_IS_KEPT_BETWEEN_MAZES",
    "THE_ROUTE_IS_KEPT_BETWEEN_MAZES",
    "OLD_ROWS_ARE_KEPT",
    "OLD_COLUMNS_ARE_KEPT",
    "THE_ROUTE_IS_BACKWARD",
    "COLUMNS_ARE_PRINTED_FIRST",
    "TEN_IS_PRINTED_AS_A_DIGIT",
    "TEN_TO_A_LINE",
    "ONLY_ONE_LINE_IS_BROKEN",
    "NO_COMMA_ENDS_A_LINE",
    "ONLY_THE_FIRST_LINE_IS_INDENTED",
    "THE_LAST_SQUARE_BEGINS_NO_LINE",
    "A_FULL_LAST_LINE_IS_BROKEN_TOO",
    "NO_SOLUTION_IS_NOT_INDENTED",
    "ROUTE_OF_128",
    "ROUTE_OF_256",
    "QUEUE_OF_1000",
    "STATES_ARE_MARKED_LATE",
    "ROOM_FOR_1000_MAZES",
    "OTHER_SIDEWAYS_ROLLS_DO_NOT_TURN",
    "OTHER_LEFT_TURNS_AS_RIGHT",
    "OTHER_ROLLING_DOWN_FLIPS_THE_FRONT",
    "OTHER_A_STAR_IS_A_ONE",
    "OTHER_NO_ROLL_FROM_STAR_TO_STAR",
    "OTHER_THE_SQUARE_LEFT_MUST_MATCH",
    "OTHER_THE_FIRST_ROW_AND_COLUMN_ARE_CLOSED",
    "OTHER_NEGATIVE_INDEXES_WRAP",
    "OTHER_THE_DIE_IS_NOT_TURNED_BACK",
    "OTHER_NO_SOLUTION_IS_IN_LOWER_CASE",
    "OTHER_THE_FIRST_SQUARE_IS_LEFT_OUT",
    "OTHER_SQUARES_ARE_PRINTED_FROM_0",
    "OTHER_SQUARES_ARE_PRINTED_AS_TUPLES",
    "OTHER_A_COMMA_ENDS_THE_ROUTE",
    "OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST",
    "OTHER_THE_START_IS_COUNTED_FROM_0",
    "OTHER_NO_NAME_WITHOUT_A_ROUTE",
)
BUG = sys.argv[1] if len(sys.argv) > 1 else ""

ROLLS = ((-1, 0), (1, 0), (0, -1), (0, 1))
# The four faces around each top face. The right face follows the front face.
AROUND = {1: "2354", 2: "1463", 3: "1265", 4: "1562", 5: "1364", 6: "2453"}
HOLE, STAR = 0, -1

# Row, column, top face and front face.
State = tuple[int, int, int, int]
Route = list[tuple[int, int]]
Grid = list[list[int]]


def right_faces() -> dict[tuple[int, int], int]:
    """Map each top and front face to the face on the right."""
    table = {}
    for top, ring in AROUND.items():
        for i, front in enumerate(ring):
            right = int(ring[(i + 1) % 4])
            table[top, int(front)] = 7 - right if BUG == "THE_DIE_IS_MIRRORED" else right
    if BUG == "ONE_WRONG_ENTRY":
        table[5, 3] = 7 - table[5, 3]
    return table


RIGHT = right_faces()


def tip(top: int, front: int, down: int, across: int) -> tuple[int, int]:
    """Return the top and front faces after a roll."""
    if across:
        right = RIGHT[top, front]
        if BUG == "OTHER_SIDEWAYS_ROLLS_DO_NOT_TURN":
            return top, front
        if BUG == "OTHER_LEFT_TURNS_AS_RIGHT":
            return 7 - right, front
        return (7 - right if across > 0 else right), front
    if BUG == "UP_AND_DOWN_ARE_SWAPPED":
        down = -down
    if down > 0:
        return 7 - front, (7 - top if BUG == "OTHER_ROLLING_DOWN_FLIPS_THE_FRONT" else top)
    return front, 7 - top


def key(state: State) -> object:
    """Return what the table of seen states holds for a state."""
    row, column, top, front = state
    if BUG == "SEEN_IGNORES_THE_DIE":
        return row, column
    if BUG == "SEEN_IGNORES_THE_FRONT":
        return row, column, top
    if BUG == "SEEN_IGNORES_THE_TOP":
        return row, column, front
    if BUG == "FACES_ARE_ADDED_IN_THE_KEY":
        return row, column, top + front
    if BUG == "SQUARES_ARE_NUMBERED_IN_NINES":
        return row * 9 + column, top, front
    return state


def may_enter(square: int, left: int, top: int, new_top: int, first: bool, home: bool) -> bool:
    """Say whether the die may roll onto `square` from one that shows `left`."""
    if square == HOLE:
        return BUG == "HOLES_ARE_STARS"
    if square == STAR:
        if BUG == "OTHER_A_STAR_IS_A_ONE":
            return top == 1
        if BUG == "OTHER_NO_ROLL_FROM_STAR_TO_STAR":
            return left != STAR
        return BUG != "STARS_ARE_HOLES" and not (home and BUG == "A_STAR_AT_THE_START_IS_CLOSED")
    if (
        (home and BUG == "THE_START_NEEDS_NO_MATCH")
        or (first and BUG == "THE_FIRST_ROLL_NEEDS_NO_MATCH")
        or (left == STAR and BUG == "LEAVING_A_STAR_NEEDS_NO_MATCH")
    ):
        return True
    if BUG == "THE_TOP_AFTER_THE_ROLL_MUST_MATCH":
        return square == new_top
    if BUG == "THE_BOTTOM_MUST_MATCH":
        return square == 7 - new_top
    if BUG == "OTHER_THE_SQUARE_LEFT_MUST_MATCH":
        return left in (top, STAR)
    return square == top


def successors(grid: Grid, rows: int, columns: int, state: State, start: State) -> list[State]:
    """List the states that one roll leads to."""
    row, column, top, front = state
    height, width = rows, columns
    if BUG in ("ROWS_ARE_BOUNDED_BY_COLUMNS", "OLD_ROWS_ARE_KEPT"):
        height = 10 if BUG == "OLD_ROWS_ARE_KEPT" else columns
    if BUG in ("COLUMNS_ARE_BOUNDED_BY_ROWS", "OLD_COLUMNS_ARE_KEPT"):
        width = 10 if BUG == "OLD_COLUMNS_ARE_KEPT" else rows
    least = 1 if BUG == "OTHER_THE_FIRST_ROW_AND_COLUMN_ARE_CLOSED" else 0
    found = []
    for down, across in ROLLS:
        r, c = row + down, column + across
        if BUG == "ROWS_WRAP_AROUND" and c == columns:
            r, c = r + 1, 0
        if BUG == "OTHER_NEGATIVE_INDEXES_WRAP":
            r, c = r + rows * (r < 0), c + columns * (c < 0)
        if not (least <= r < height and least <= c < width):
            continue
        faces = tip(top, front, down, across)
        home = (r, c) == start[:2]
        if may_enter(grid[r][c], grid[row][column], top, faces[0], state is start, home):
            found.append((r, c, *faces))
            if BUG == "OTHER_THE_DIE_IS_NOT_TURNED_BACK":
                top, front = faces
    return found


def trace(queue: list[State], parents: list[int], at: int) -> Route:
    """Return the squares from the start to the state at a place in the queue."""
    route = [queue[at][:2]]
    while at:
        at = parents[at]
        route.append(queue[at][:2])
    return route[::-1]


def search(grid: Grid, rows: int, columns: int, start: State, seen: set) -> Route:
    """Search breadth first. An empty route means that there is none."""
    room = {"QUEUE_OF_1000": 1000, "STATES_ARE_MARKED_LATE": 3000}.get(BUG)
    late = BUG == "STATES_ARE_MARKED_LATE"
    queue, parents, depths = [start], [0], [0]
    visits: dict[tuple[int, int], int] = {}
    if BUG == "THE_FIRST_STATE_COUNTS_AS_SEEN":
        seen.add(start)
    head = 0
    while head < len(queue):
        at = head
        head += 1
        if BUG == "RING_OF_64":
            # The slot holds the latest state that was written to it.
            at += (len(queue) - 1 - at) // 50 * 50
        if BUG == "GIVES_UP_AT_1024_STATES" and len(queue) >= 600:
            break
        if BUG == "DEPTH_OF_100" and depths[at] >= 150:
            break
        if late:
            seen.add(queue[at])
        for state in successors(grid, rows, columns, queue[at], start):
            square = state[:2]
            if square == start[:2]:
                if BUG == "THE_FIRST_STATE_COUNTS_AS_SEEN" and state in seen:
                    continue
                if BUG == "OUT_AND_BACK_DOES_NOT_COUNT" and depths[at] == 1:
                    continue
                if BUG != "THE_DIE_MUST_RETURN_AS_IT_LAY" or state == start:
                    return trace(queue, parents, at) + [square]
            mark = key(state)
            if mark in seen:
                continue
            if BUG == "FOUR_VISITS_TO_A_SQUARE":
                visits[square] = visits.get(square, 0) + 1
                if visits[square] > 6:
                    continue
            if not late:
                seen.add(mark)
            if len(queue) == room:
                raise IndexError("the queue is full")
            queue.append(state)
            parents.append(at % 256 if BUG == "PARENTS_IN_A_BYTE" else at)
            depths.append(depths[at] + 1)
    return []


def lay_out(route: Route) -> str:
    """Return the lines that follow a maze's name."""
    if not route:
        if BUG == "OTHER_NO_SOLUTION_IS_IN_LOWER_CASE":
            return "  No solution possible"
        return ("" if BUG == "NO_SOLUTION_IS_NOT_INDENTED" else "  ") + "No Solution Possible"
    if len(route) > {"ROUTE_OF_128": 100, "ROUTE_OF_256": 256}.get(BUG, len(route)):
        raise IndexError("the route does not fit")
    if BUG == "THE_ROUTE_IS_BACKWARD":
        route = route[::-1]
    if BUG == "OTHER_THE_FIRST_SQUARE_IS_LEFT_OUT":
        route = route[1:]
    base = 0 if BUG == "OTHER_SQUARES_ARE_PRINTED_FROM_0" else 1
    words = []
    for row, column in route:
        a, b = row + base, column + base
        if BUG == "COLUMNS_ARE_PRINTED_FIRST":
            a, b = b, a
        if BUG == "TEN_IS_PRINTED_AS_A_DIGIT":
            words.append(f"({chr(48 + a)},{chr(48 + b)})")
        elif BUG == "OTHER_SQUARES_ARE_PRINTED_AS_TUPLES":
            words.append(str((a, b)))
        else:
            words.append(f"({a},{b})")
    width = 10 if BUG == "TEN_TO_A_LINE" else 9
    lines = [words[i : i + width] for i in range(0, len(words), width)]
    if BUG == "ONLY_ONE_LINE_IS_BROKEN" and len(lines) > 2:
        lines = [words[:9], words[9:]]
    if BUG == "THE_LAST_SQUARE_BEGINS_NO_LINE" and len(lines) > 1 and len(lines[-1]) == 1:
        lines[-2:] = [lines[-2] + lines[-1]]
    joint = {"NO_COMMA_ENDS_A_LINE": "\n  ", "ONLY_THE_FIRST_LINE_IS_INDENTED": ",\n"}
    text = "  " + joint.get(BUG, ",\n  ").join(",".join(line) for line in lines)
    if BUG == "A_FULL_LAST_LINE_IS_BROKEN_TOO" and len(lines[-1]) == 9:
        text += "\n"
    if BUG == "OTHER_A_COMMA_ENDS_THE_ROUTE":
        text += ","
    return text


def ends_input(name: str) -> bool:
    if BUG == "A_NAME_MAY_NOT_BEGIN_WITH_END":
        return name.startswith("END")
    if BUG == "A_NAME_MAY_NOT_END_WITH_END":
        return name.endswith("END")
    return (name.upper() if BUG == "END_IN_ANY_CASE" else name) == "END"


def as_format(name: str) -> str:
    """Return what `printf(name)` might print, with 0 for each missing argument."""
    text = ""
    letters = iter(name)
    for letter in letters:
        if letter != "%":
            text += letter
            continue
        kind = next(letters, "")
        known = {"": "", "%": "%", "s": "(null)", **dict.fromkeys("diuxo", "0")}
        text += known.get(kind, "%" + kind)
    return text


def main() -> None:
    words = iter(sys.stdin.read().split())
    grid: Grid = []
    seen: set = set()
    route: Route = []
    for count, name in enumerate(words):
        if ends_input(name):
            break
        if BUG == "ROOM_FOR_1000_MAZES" and count == 500:
            raise IndexError("too many mazes")
        rows, columns, row, column, top, front = (int(next(words)) for _ in range(6))
        if BUG == "OTHER_THE_SIZE_IS_READ_COLUMNS_FIRST":
            rows, columns = columns, rows
        if BUG == "THE_START_IS_READ_COLUMN_FIRST":
            row, column = column, row
        if BUG == "THE_FRONT_IS_READ_FIRST":
            top, front = front, top
        if BUG == "THE_FRONT_LOOKS_UP_THE_MAP":
            front = 7 - front
        if BUG != "OTHER_THE_START_IS_COUNTED_FROM_0":
            row, column = row - 1, column - 1
        if not grid or BUG not in ("OLD_ROWS_ARE_KEPT", "OLD_COLUMNS_ARE_KEPT"):
            width = 9 if BUG == "ROOM_FOR_9_COLUMNS" else 10
            grid = [[HOLE] * width for _ in range(9 if BUG == "ROOM_FOR_9_ROWS" else 10)]
        for r in range(rows):
            for c in range(columns):
                grid[r][c] = int(next(words))
        if BUG != "SEEN_IS_KEPT_BETWEEN_MAZES":
            seen.clear()
        found = search(grid, rows, columns, (row, column, top, front), seen)
        if found or BUG != "THE_ROUTE_IS_KEPT_BETWEEN_MAZES":
            route = found
        if BUG == "NAMES_OF_19":
            name = name[:19]
        if BUG == "THE_NAME_IS_A_FORMAT":
            name = as_format(name)
        if route or BUG != "OTHER_NO_NAME_WITHOUT_A_ROUTE":
            print(name)
        print(lay_out(route))


if __name__ == "__main__":
    if BUG == "--list":
        print("\n".join(MISTAKES))
    elif len(sys.argv) > 2 or (BUG and BUG not in MISTAKES):
        sys.exit("usage: student.py [NAME | --list]")
    else:
        main()
