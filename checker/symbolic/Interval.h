// Closed integer intervals whose ends saturate to "unbounded".
#ifndef TEXTURE_TIDY_CHECKER_SYMBOLIC_INTERVAL_H
#define TEXTURE_TIDY_CHECKER_SYMBOLIC_INTERVAL_H

#include <algorithm>
#include <cstdint>
#include <limits>

namespace ttidy::analysis {

inline constexpr int64_t Infinity = std::numeric_limits<int64_t>::max();

struct Interval {
  int64_t Low = -Infinity;
  int64_t High = Infinity;

  static Interval exactly(int64_t Value) { return {Value, Value}; }
  static Interval atLeast(int64_t Value) { return {Value, Infinity}; }
  static Interval atMost(int64_t Value) { return {-Infinity, Value}; }

  bool isEmpty() const { return Low > High; }
  bool isBounded() const { return Low > -Infinity && High < Infinity; }
  bool isPoint() const { return Low == High && isBounded(); }
  bool contains(Interval Other) const {
    return Low <= Other.Low && Other.High <= High;
  }
  Interval meet(Interval Other) const {
    return {std::max(Low, Other.Low), std::min(High, Other.High)};
  }
  Interval hull(Interval Other) const {
    if (isEmpty() || Other.isEmpty())
      return isEmpty() ? Other : *this;
    return {std::min(Low, Other.Low), std::max(High, Other.High)};
  }
  Interval operator+(Interval Other) const {
    return {Low == -Infinity || Other.Low == -Infinity ? -Infinity
                                                       : sum(Low, Other.Low),
            High == Infinity || Other.High == Infinity ? Infinity
                                                       : sum(High, Other.High)};
  }
  Interval operator*(Interval Other) const {
    auto Ends = {product(Low, Other.Low), product(Low, Other.High),
                 product(High, Other.Low), product(High, Other.High)};
    return {std::min(Ends), std::max(Ends)};
  }
  bool operator==(const Interval &) const = default;

private:
  static int64_t sum(int64_t A, int64_t B) {
    int64_t Result = 0;
    if (__builtin_add_overflow(A, B, &Result))
      return A < 0 ? -Infinity : Infinity;
    return std::max(Result, -Infinity);
  }
  static int64_t product(int64_t A, int64_t B) {
    int64_t Result = 0;
    if (__builtin_mul_overflow(A, B, &Result))
      return (A < 0) != (B < 0) ? -Infinity : Infinity;
    return std::max(Result, -Infinity);
  }
};

/// Rounds towards minus infinity. \p Divisor must be positive.
inline int64_t floorDivide(int64_t Dividend, int64_t Divisor) {
  return (Dividend / Divisor) - (Dividend % Divisor < 0 ? 1 : 0);
}

/// Lies in [0, Divisor). \p Divisor must be positive.
inline int64_t floorModulo(int64_t Dividend, int64_t Divisor) {
  int64_t Rest = Dividend % Divisor;
  return Rest < 0 ? Rest + Divisor : Rest;
}

} // namespace ttidy::analysis

#endif
