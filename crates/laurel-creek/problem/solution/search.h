#include <cstdint>
#include <deque>
#include <unordered_set>
#include <vector>

#include "moves.h"

// The states that the search has come to.
class Seen {
  public:
    // Notes a state, and says whether it is new.
    bool add(const State& state) {
#if SEEN_IS_A_LIST
        for (const std::uint64_t key : keys) {
            if (key == key_of(state)) {
                return false;
            }
        }
        keys.push_back(key_of(state));
        return true;
#elif A_HUGE_TABLE_IS_CLEARED_EACH_TIME
        return keys.at(state.logs * 15 + state.stump)++ == 0;
#elif TABLE_OF_50000
        return keys.size() < 50000 && keys.insert(key_of(state)).second;
#elif TABLE_OF_524288
        return keys.size() < 524288 && keys.insert(key_of(state)).second;
#elif HASHES_ARE_TAKEN_FOR_STATES
        return keys.insert(key_of(state) % 10007).second;
#else
        return keys.insert(key_of(state)).second;
#endif
    }

#if STATES_ARE_MARKED_LATE
    [[nodiscard]] bool has(const State& state) const {
        return keys.count(key_of(state)) > 0;
    }
#endif

  private:
#if SEEN_IS_A_LIST
    std::vector<std::uint64_t> keys;
#elif A_HUGE_TABLE_IS_CLEARED_EACH_TIME
    std::vector<std::uint16_t> keys = std::vector<std::uint16_t>(15 << 22);
#else
    std::unordered_set<std::uint64_t> keys;
#endif
};

#if DEEPENING_WITHOUT_A_TABLE
// Tries every series of up to `most` moves that repeats no state. Sets `was_cut` if there are
// longer ones.
inline bool crosses_within(const Board& board, const State& state, int most,
                           std::unordered_set<std::uint64_t>& path, bool& was_cut) {
    was_cut = was_cut || state.moves > most;
    if (state.moves > most || !path.insert(key_of(state)).second) {
        return false;
    }
    std::vector<State> next;
    find_moves(board, state, next);
    bool crosses = has_crossed(board, state);
    for (const State& after : next) {
        crosses = crosses || crosses_within(board, after, most, path, was_cut);
    }
    path.erase(key_of(state));
    return crosses;
}

inline int fewest_moves(const Board& board) {
    std::unordered_set<std::uint64_t> path;
    bool was_cut = true;
    for (int most = 1; was_cut; most++) {
        was_cut = false;
        if (crosses_within(board, {board.first_logs, board.begin}, most, path, was_cut)) {
            return most;
        }
    }
    return NONE;
}
#else
// Breadth-first search. Returns NONE if there is no way across.
inline int fewest_moves(const Board& board) {
#if SEEN_IS_KEPT_BETWEEN_BOARDS
    static Seen seen;
#else
    Seen seen;
#endif
    State start{board.first_logs, board.begin};
#if THE_HAND_IS_KEPT_BETWEEN_BOARDS
    static int last_held = 0;
    start.held = last_held;
#elif QUEUE_OF_200000
    std::vector<State> expanded(200000);
    std::size_t count = 0;
#elif STATES_ARE_MARKED_LATE
    static std::vector<State> expanded(100000);
    std::size_t count = 0;
#endif
    seen.add(start);
    std::deque<State> queue{start};
    std::vector<State> next;
    while (!queue.empty()) {
#if DEPTH_FIRST
        const State state = queue.back();
        queue.pop_back();
#else
        const State state = queue.front();
        queue.pop_front();
#endif
#if THE_HAND_IS_KEPT_BETWEEN_BOARDS
        last_held = state.held;
#elif QUEUE_OF_200000
        expanded.at(count++) = state;
#elif STATES_ARE_MARKED_LATE
        expanded.at(count++) = state;
        seen.add(state);
#elif DEPTH_OF_100
        if (state.moves > 100) {
            break;
        }
#elif DEPTH_OF_250
        if (state.moves > 250) {
            break;
        }
#endif
        if (has_crossed(board, state)) {
            return state.moves;
        }
        find_moves(board, state, next);
        for (const State& after : next) {
#if STATES_ARE_MARKED_LATE
            if (!seen.has(after)) {
#else
            if (seen.add(after)) {
#endif
                queue.push_back(after);
            }
        }
#if RING_OF_16384
        if (queue.size() >= 16384) {
            // The tail has caught up with the head, so the ring looks empty.
            queue.clear();
        }
#endif
    }
    return NONE;
}
#endif
