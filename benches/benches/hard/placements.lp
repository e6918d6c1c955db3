% The fewest placements on one board, for clingo, which adds a step until there is a model.
%
% The board is given as begin(Stump), goal(Stump), gap(Gap, Length), end(Gap, Stump),
% crosses(Gap, Gap) and log(Gap, 0).

#include <incmode>.

#program base.
island(S, 0) :- begin(S).
island(T, 0) :- island(S, 0), end(G, S), log(G, 0), end(G, T).

#program step(t).
beside(G, t) :- island(S, t - 1), end(G, S).
1 { lift(G, t) : beside(G, t), log(G, t - 1) } 1.
carried(L, t) :- lift(G, t), gap(G, L).
1 { lay(G, t) : beside(G, t), carried(L, t), gap(G, L), not log(G, t - 1) } 1.

log(G, t) :- lay(G, t).
log(G, t) :- log(G, t - 1), not lift(G, t).
:- lay(G, t), crosses(G, H), log(H, t).

island(S, t) :- lay(G, t), end(G, S).
island(T, t) :- island(S, t), end(G, S), log(G, t), end(G, T).

#program check(t).
:- query(t), goal(S), not island(S, t).
