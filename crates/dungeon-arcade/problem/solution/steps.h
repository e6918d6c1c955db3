#include <vector>

#include "level.h"

constexpr int WALK_SECONDS = 3;
constexpr int CLIMB_SECONDS = 5;

struct Step {
    Place to;
    int seconds = 0;
};

inline bool has_floor(const Level& level, Place place) {
    const char below = cell_at(level, {place.row + 1, place.col});
#if THE_EDGE_IS_A_FLOOR
    return below == WALL || below == NOTHING;
#elif A_LADDER_TOP_IS_A_FLOOR
    return below == WALL || (below == LADDER && cell_at(level, place) == AIR);
#elif A_DOOR_TOP_IS_A_FLOOR
    return below == WALL || below == DOOR;
#elif THE_BOTTOM_ROW_BEARS_NOTHING
    return below == WALL && place.row + 2 < level.rows;
#elif A_CEILING_IS_A_FLOOR_TOO
    return below == WALL || cell_at(level, {place.row - 1, place.col}) == WALL;
#else
    return below == WALL;
#endif
}

inline bool can_be_at(const Level& level, Place place) {
    const char cell = cell_at(level, place);
#if A_WALL_ON_A_WALL_IS_A_PLACE
    return cell == LADDER || cell == DOOR || (cell != NOTHING && has_floor(level, place));
#elif A_LADDER_NEEDS_A_FLOOR_TO_STEP_ONTO
    return cell == DOOR || ((cell == LADDER || cell == AIR) && has_floor(level, place));
#elif A_DOOR_NEEDS_A_FLOOR_TO_STEP_INTO
    return cell == LADDER || ((cell == DOOR || cell == AIR) && has_floor(level, place));
#else
    return cell == LADDER || cell == DOOR || (cell == AIR && has_floor(level, place));
#endif
}

inline bool may_climb(const Level& level, Place from, Place to) {
    const char here = cell_at(level, from);
    const char there = cell_at(level, to);
#if DOOR_TO_DOOR_IS_A_CLIMB
    return (here == LADDER || here == DOOR) && (there == LADDER || there == DOOR);
#elif NO_CLIMBING_INTO_A_DOOR
    return (here == LADDER || here == DOOR) && there == LADDER;
#elif NO_CLIMBING_OUT_OF_A_DOOR
    return here == LADDER && (there == LADDER || there == DOOR);
#elif A_LADDER_CAN_BE_REACHED_FROM_BELOW
    return there == LADDER || (here == LADDER && there == DOOR);
#elif A_LADDER_LEADS_DOWN_TO_A_FLOOR
    return (here == LADDER && can_be_at(level, to)) || (here == DOOR && there == LADDER);
#elif A_LADDER_LEADS_UP_INTO_THE_AIR
    const bool climbs_out = here == LADDER && there == AIR && to.row < from.row;
    return (here == LADDER && (there == LADDER || there == DOOR)) ||
           (here == DOOR && there == LADDER) || climbs_out;
#elif A_DOOR_CAN_BE_REACHED_FROM_BELOW
    return (here != DOOR && there == DOOR) || (here != AIR && there == LADDER);
#else
    return (here == LADDER && (there == LADDER || there == DOOR)) ||
           (here == DOOR && there == LADDER);
#endif
}

inline int seconds_for(const Level& level, Place from, Place to) {
#if THE_STEP_FROM_A_DOOR_IS_PAID
    const bool is_free = false;
#elif A_DOOR_ON_A_FLOOR_IS_A_FLOOR
    const bool is_free = cell_at(level, from) == DOOR && !has_floor(level, from);
#elif THE_STEP_INTO_A_DOOR_IS_FREE_TOO
    const bool is_free = cell_at(level, from) == DOOR || cell_at(level, to) == DOOR;
#elif A_CLIMB_FROM_A_DOOR_IS_PAID
    const bool is_free = cell_at(level, from) == DOOR && to.row == from.row;
#else
    const bool is_free = cell_at(level, from) == DOOR;
#endif
#if A_LADDER_ON_A_FLOOR_IS_SLOW
    const bool is_walk = cell_at(level, from) == AIR;
#elif EVERY_SIDEWAYS_STEP_IS_A_WALK
    const bool is_walk = to.row == from.row;
#elif A_WALK_NEEDS_TWO_FLOORS
    const bool is_walk = to.row == from.row && has_floor(level, from) && has_floor(level, to);
#elif A_WALK_NEEDS_EITHER_FLOOR
    const bool is_walk = to.row == from.row && (has_floor(level, from) || has_floor(level, to));
#else
    const bool is_walk = to.row == from.row && has_floor(level, from);
#endif
    if (is_free) {
        return 0;
    }
    return is_walk ? WALK_SECONDS : CLIMB_SECONDS;
}

// Where a step to the left or the right would end.
inline Place beside([[maybe_unused]] const Level& level, Place from, int side) {
    Place to{from.row, from.col + side};
#if ROWS_WRAP_AROUND
    if (to.col < 0 || to.col == level.cols) {
        to = {from.row + side, to.col - side * level.cols};
    }
#elif NEGATIVE_INDEXES_WRAP
    if (to.col < 0) {
        to.col += level.cols;
    }
#elif ONE_MAY_FALL
    while (cell_at(level, to) == AIR && !has_floor(level, to)) {
        to.row++;
    }
#elif ONE_MAY_JUMP_A_HOLE
    if (cell_at(level, to) == AIR && !has_floor(level, to)) {
        to.col += side;
    }
#elif ONE_MAY_STEP_UP_ONTO_A_WALL
    if (cell_at(level, to) == WALL) {
        to.row--;
    }
#endif
    return to;
}

inline std::vector<Step> steps_from(const Level& level, Place from) {
    std::vector<Step> steps;
    for (const int side : {-1, 1}) {
        const Place sideways = beside(level, from, side);
#if NO_STEP_FROM_DOOR_TO_DOOR
        const bool joins_doors = cell_at(level, from) == DOOR && cell_at(level, sideways) == DOOR;
        if (can_be_at(level, sideways) && !joins_doors) {
#else
        if (can_be_at(level, sideways)) {
#endif
            steps.push_back({sideways, seconds_for(level, from, sideways)});
        }
#if NEGATIVE_INDEXES_WRAP
        const Place vertical{from.row + side < 0 ? level.rows - 1 : from.row + side, from.col};
#else
        const Place vertical{from.row + side, from.col};
#endif
#if ONE_NEVER_CLIMBS_UP
        if (may_climb(level, from, vertical) && side == 1) {
#else
        if (may_climb(level, from, vertical)) {
#endif
            steps.push_back({vertical, seconds_for(level, from, vertical)});
        }
    }
    return steps;
}
