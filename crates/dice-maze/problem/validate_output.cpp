// Judges an output for Dice Maze: validate_output INPUT ANSWER FEEDBACK_DIR [FLAG...] < output
//
// Any legal route that is as short as the jury's is right. Its lines must be as the statement
// says, unless a FLAG is `ignore_whitespace`. CRLF and a missing last line break are always
// forgiven.

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "solution/die.h"

constexpr int ACCEPTED = 42;
constexpr int REJECTED = 43;
constexpr int JUDGE_ERROR = 1;
constexpr int STAR = -1;
constexpr std::size_t SQUARES_A_LINE = 9;

// Rows and columns count from 1.
struct Square {
    int row = 0;
    int col = 0;
};

using Route = std::vector<Square>;

struct Maze {
    std::string name;
    int rows = 0;
    int cols = 0;
    Square start;
    Die die;
    std::vector<int> squares;
};

bool read_maze(std::istream& input, Maze& maze) {
    if (!(input >> maze.name) || maze.name == "END") {
        return false;
    }
    input >> maze.rows >> maze.cols >> maze.start.row >> maze.start.col;
    input >> maze.die.top >> maze.die.front;
    maze.squares.resize(static_cast<std::size_t>(maze.rows) * maze.cols);
    for (int& square : maze.squares) {
        input >> square;
    }
    return !input.fail();
}

// An output, which is taken a piece at a time.
class Reader {
  public:
    Reader(std::istream& stream, bool ignores_whitespace) : ignores_whitespace(ignores_whitespace) {
        for (std::string line; std::getline(stream, line);) {
            if (!line.empty() && line.back() == '\r' && !stream.eof()) {
                line.pop_back();
            }
            text += significant(line + '\n');
        }
    }

    // Takes `wanted`, if that comes next.
    bool take(const std::string& wanted) {
        const std::string piece = significant(wanted);
        const bool is_next = text.compare(taken, piece.size(), piece) == 0;
        taken += is_next ? piece.size() : 0;
        return is_next;
    }

    // Takes the square that comes next, if it is on the map.
    bool take_square(const Maze& maze, Square& square) {
        return take("(") && take_number(maze.rows, ",", square.row) &&
               take_number(maze.cols, ")", square.col);
    }

    [[nodiscard]] bool has_ended() const {
        return taken == text.size();
    }

  private:
    bool take_number(int most, const std::string& ending, int& number) {
        for (number = 1; number <= most; number++) {
            if (take(std::to_string(number) + ending)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] std::string significant(const std::string& whole) const {
        std::string kept;
        for (const char letter : whole) {
            if (!ignores_whitespace || std::isspace(static_cast<unsigned char>(letter)) == 0) {
                kept += letter;
            }
        }
        return kept;
    }

    bool ignores_whitespace;
    std::string text;
    std::size_t taken = 0;
};

// Reads one maze's answer into `route`. Returns what is wrong with its form, or nothing.
std::string read_answer(Reader& reader, const Maze& maze, Route& route) {
    if (!reader.take(maze.name + "\n  ")) {
        return "expected its name on a line, and then two spaces";
    }
    if (reader.take("No Solution Possible\n")) {
        return "";
    }
    do {
        route.emplace_back();
        if (!reader.take_square(maze, route.back())) {
            return "expected square " + std::to_string(route.size()) + ", such as (1,2)";
        }
    } while (reader.take(route.size() % SQUARES_A_LINE == 0 ? ",\n  " : ","));
    if (!reader.take("\n")) {
        return "the line is not as it should be after square " + std::to_string(route.size());
    }
    return "";
}

bool is_start(const Maze& maze, Square square) {
    return square.row == maze.start.row && square.col == maze.start.col;
}

Way way_between(Square from, Square to) {
    if (from.row != to.row) {
        return to.row < from.row ? Way::Up : Way::Down;
    }
    return to.col < from.col ? Way::Left : Way::Right;
}

// What is illegal about a route, or nothing.
std::string fault_in(const Maze& maze, const Route& route) {
    if (route.size() < 2 || !is_start(maze, route.front()) || !is_start(maze, route.back())) {
        return "the route must leave the start and come back to it";
    }
    Die die = maze.die;
    for (std::size_t roll = 1; roll < route.size(); roll++) {
        const Square from = route[roll - 1];
        const Square to = route[roll];
        const int square = maze.squares[(to.row - 1) * maze.cols + to.col - 1];
        const bool is_beside = std::abs(to.row - from.row) + std::abs(to.col - from.col) == 1;
        const bool has_ended = roll > 1 && is_start(maze, from);
        if (has_ended || !is_beside || (square != STAR && square != die.top)) {
            return "roll " + std::to_string(roll) + " is illegal";
        }
        die = rolled(die, way_between(from, to));
    }
    return "";
}

// Reads one maze's answer into `route`. Returns what is wrong with it, or nothing.
std::string read_legal_answer(Reader& reader, const Maze& maze, Route& route) {
    const std::string fault = read_answer(reader, maze, route);
    return fault.empty() && !route.empty() ? fault_in(maze, route) : fault;
}

int judge(std::istream& input, Reader& jury, Reader& team, std::ostream& message) {
    Maze maze;
    for (int number = 1; read_maze(input, maze); number++) {
        const std::string which = "maze " + std::to_string(number) + ", " + maze.name + ": ";
        Route best;
        if (const std::string fault = read_legal_answer(jury, maze, best); !fault.empty()) {
            message << which << "in the jury's answer, " << fault << '\n';
            return JUDGE_ERROR;
        }
        Route route;
        if (const std::string fault = read_legal_answer(team, maze, route); !fault.empty()) {
            message << which << fault << '\n';
            return REJECTED;
        }
        if (!route.empty() && (best.empty() || route.size() < best.size())) {
            message << which << "the output is better than the jury's answer\n";
            return JUDGE_ERROR;
        }
        if (route.size() != best.size()) {
            message << which << "expected a route of " << best.size() - 1 << " rolls\n";
            return REJECTED;
        }
    }
    if (!team.has_ended()) {
        message << "something follows the last answer\n";
        return REJECTED;
    }
    return ACCEPTED;
}

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.size() < 3) {
        std::cerr << "usage: validate_output INPUT ANSWER FEEDBACK_DIR [FLAG] < output\n";
        return JUDGE_ERROR;
    }
    std::ifstream input(arguments[0]);
    std::ifstream answer(arguments[1]);
    std::ofstream message(arguments[2] + "/judgemessage.txt");
    if (!input || !answer || !message) {
        std::cerr << "cannot open the input, the answer or the feedback folder\n";
        return JUDGE_ERROR;
    }
    const bool ignores_whitespace =
        std::find(arguments.begin() + 3, arguments.end(), "ignore_whitespace") != arguments.end();
    Reader jury(answer, ignores_whitespace);
    Reader team(std::cin, ignores_whitespace);
    return judge(input, jury, team, message);
}
