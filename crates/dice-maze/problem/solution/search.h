#include <algorithm>
#include <bitset>
#include <cstdint>
#include <vector>

#include "maze.h"

// The states from the start to the end. It is empty if there is no route.
using Route = std::vector<State>;

// A bit for each state.
using Seen = std::bitset<8192>;

inline int key_of(const State& state) {
#if SQUARES_ARE_NUMBERED_IN_NINES
    const int square = state.row * 9 + state.col;
#else
    const int square = state.row * 11 + state.col;
#endif
#if SEEN_IGNORES_THE_DIE
    return square;
#elif SEEN_IGNORES_THE_FRONT
    return square * 7 + state.die.top;
#elif SEEN_IGNORES_THE_TOP
    return square * 7 + state.die.front;
#elif FACES_ARE_ADDED_IN_THE_KEY
    return square * 13 + state.die.top + state.die.front;
#else
    return (square * 7 + state.die.top) * 7 + state.die.front;
#endif
}

#if DEPTH_FIRST || EVERY_PATH_IS_TRIED
// Extends `route` to the start square, if it can be.
inline bool extend(const Maze& maze, Route& route, Seen& seen) {
    const State state = route.back();
    seen.set(key_of(state));
    for (const Way way : WAYS) {
        const State next = after_rolling(state, way);
        if (may_roll(maze, state, next)) {
            route.push_back(next);
            if (has_returned(maze, next) || (!seen[key_of(next)] && extend(maze, route, seen))) {
                return true;
            }
            route.pop_back();
        }
    }
#if EVERY_PATH_IS_TRIED
    seen.reset(key_of(state));
#endif
    return false;
}

inline Route find_route(const Maze& maze) {
    Route route{maze.start};
    Seen seen;
    return extend(maze, route, seen) ? route : Route{};
}
#elif DEEPENING_WITHOUT_A_TABLE
// Extends `route` to the start square by at most `rolls` rolls, if it can be.
inline bool extend(const Maze& maze, Route& route, int rolls) {
    const State state = route.back();
    for (const Way way : WAYS) {
        const State next = after_rolling(state, way);
        if (rolls > 0 && may_roll(maze, state, next)) {
            route.push_back(next);
            if (has_returned(maze, next) || extend(maze, route, rolls - 1)) {
                return true;
            }
            route.pop_back();
        }
    }
    return false;
}

inline Route find_route(const Maze& maze) {
    Route route{maze.start};
    for (int rolls = 2; rolls <= 1200; rolls += 2) {
        if (extend(maze, route, rolls)) {
            return route;
        }
    }
    return {};
}
#else
// A state in the queue, and the place there of the one before it.
struct Visit {
    State state;
#if PARENTS_IN_A_BYTE
    std::uint8_t parent = 0;
#else
    std::size_t parent = 0;
#endif
    int rolls = 0;
};

inline Route route_to(const std::vector<Visit>& queue, Visit last) {
    Route route{last.state};
    while (last.rolls > 0) {
        last = queue[last.parent];
        route.push_back(last.state);
    }
#if !THE_ROUTE_IS_BACKWARD
    std::reverse(route.begin(), route.end());
#endif
    return route;
}

// Breadth-first search.
inline Route find_route(const Maze& maze) {
#if SEEN_IS_KEPT_BETWEEN_MAZES
    static Seen seen;
#else
    Seen seen;
#endif
    seen.set(key_of(maze.start));
    std::vector<Visit> queue{{maze.start}};
#if QUEUE_OF_1000
    std::vector<State> expanded(1000);
#elif STATES_ARE_MARKED_LATE
    std::vector<State> expanded(10000);
#elif FOUR_VISITS_TO_A_SQUARE
    std::array<int, 256> visits{};
#endif
    for (std::size_t head = 0; head < queue.size(); head++) {
        const Visit visit = queue[head];
#if QUEUE_OF_1000
        expanded.at(head) = visit.state;
#elif STATES_ARE_MARKED_LATE
        expanded.at(head) = visit.state;
        seen.set(key_of(visit.state));
#elif GIVES_UP_AT_1024_STATES
        if (queue.size() > 1024) {
            break;
        }
#elif RING_OF_64
        if (queue.size() - head >= 64) {
            // The tail has caught up with the head, so the ring looks empty.
            break;
        }
#elif DEPTH_OF_100
        if (visit.rolls == 100) {
            break;
        }
#elif FOUR_VISITS_TO_A_SQUARE
        if (++visits[visit.state.row * 16 + visit.state.col] > 4) {
            continue;
        }
#endif
        for (const Way way : WAYS) {
            Visit next{after_rolling(visit.state, way)};
            next.parent = head;
            next.rolls = visit.rolls + 1;
#if ROWS_WRAP_AROUND
            if (next.state.col > maze.cols) {
                next.state.col = 1;
                next.state.row++;
            }
#endif
            if (!may_roll(maze, visit.state, next.state)) {
                continue;
            }
#if THE_FIRST_STATE_COUNTS_AS_SEEN
            if (has_returned(maze, next.state) && !seen[key_of(next.state)]) {
#elif OUT_AND_BACK_DOES_NOT_COUNT
            if (has_returned(maze, next.state) && next.rolls > 2) {
#else
            if (has_returned(maze, next.state)) {
#endif
                return route_to(queue, next);
            }
            if (!seen[key_of(next.state)]) {
#if !STATES_ARE_MARKED_LATE
                seen.set(key_of(next.state));
#endif
                queue.push_back(next);
            }
        }
    }
    return {};
}
#endif
