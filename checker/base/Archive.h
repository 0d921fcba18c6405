// Plain values <-> compact bytes, for pipes and the cache.
//
// A struct is written field by field, whatever fields it has, so a new one
// can't be forgotten. The bytes suit only the build that wrote them.
#ifndef TEXTURE_TIDY_CHECKER_BASE_ARCHIVE_H
#define TEXTURE_TIDY_CHECKER_BASE_ARCHIVE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/LEB128.h"
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace ttidy {
namespace detail {

struct AnyField {
  template <typename T> operator T() const;
};

template <typename T, typename... Fields> constexpr size_t countFields() {
  if constexpr (requires { T{Fields{}..., AnyField{}}; })
    return countFields<T, Fields..., AnyField>();
  else
    return sizeof...(Fields);
}

template <typename T, typename Visitor>
void visitFields(T &Value, Visitor &Visit) {
  constexpr size_t Count = countFields<std::remove_const_t<T>>();
  static_assert(Count >= 1 && Count <= 22, "add a line below");
#define FIELDS(COUNT, ...)                                                     \
  if constexpr (Count == (COUNT)) {                                            \
    auto &[__VA_ARGS__] = Value;                                               \
    [&](auto &...Each) { (Visit(Each), ...); }(__VA_ARGS__);                   \
  }
  FIELDS(1, A)
  FIELDS(2, A, B)
  FIELDS(3, A, B, C)
  FIELDS(4, A, B, C, D)
  FIELDS(5, A, B, C, D, E)
  FIELDS(6, A, B, C, D, E, F)
  FIELDS(7, A, B, C, D, E, F, G)
  FIELDS(8, A, B, C, D, E, F, G, H)
  FIELDS(9, A, B, C, D, E, F, G, H, I)
  FIELDS(10, A, B, C, D, E, F, G, H, I, J)
  FIELDS(11, A, B, C, D, E, F, G, H, I, J, K)
  FIELDS(12, A, B, C, D, E, F, G, H, I, J, K, L)
  FIELDS(13, A, B, C, D, E, F, G, H, I, J, K, L, M)
  FIELDS(14, A, B, C, D, E, F, G, H, I, J, K, L, M, N)
  FIELDS(15, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O)
  FIELDS(16, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P)
  FIELDS(17, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q)
  FIELDS(18, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R)
  FIELDS(19, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S)
  FIELDS(20, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, U)
  FIELDS(21, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, U, V)
  FIELDS(22, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, U, V, W)
#undef FIELDS
}

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// Wraps around, so that NoIndex takes one byte.
template <typename T> constexpr uint32_t Bias = std::is_same_v<T, uint32_t>;

struct Writer {
  template <typename T> void operator()(const T &Value) {
    if constexpr (Number<T>) {
      writeNumber(
          static_cast<uint64_t>(static_cast<T>(uint64_t(Value) + Bias<T>)));
    } else if constexpr (std::is_convertible_v<T, llvm::StringRef>) {
      writeNumber(llvm::StringRef(Value).size());
      Bytes += llvm::StringRef(Value);
    } else if constexpr (requires { Value.size(); }) {
      writeNumber(Value.size());
      for (const auto &Element : Value)
        (*this)(Element);
    } else if constexpr (requires { Value.first; }) {
      (*this)(Value.first);
      (*this)(Value.second);
    } else {
      visitFields(Value, *this);
    }
  }

  void writeNumber(uint64_t Value) {
    if (Value < 0x80) {
      Bytes.push_back(static_cast<char>(Value));
      return;
    }
    uint8_t Digits[10];
    Bytes.append(reinterpret_cast<char *>(Digits),
                 llvm::encodeULEB128(Value, Digits));
  }

  std::string Bytes;
};

struct Reader {
  template <typename T> void operator()(T &Value) {
    if constexpr (Number<T>)
      Value = static_cast<T>(readNumber() - Bias<T>);
    else
      visitFields(Value, *this);
  }

  void operator()(std::string &Text) {
    size_t Size = readCount();
    Text.assign(reinterpret_cast<const char *>(Next), Size);
    Next += Size;
  }

  template <typename T> void operator()(std::vector<T> &Elements) {
    Elements.resize(readCount());
    for (T &Element : Elements)
      (*this)(Element);
  }

  uint64_t readNumber() {
    if (Next != End && *Next < 0x80)
      return *Next++;
    return Problem ? 0 : llvm::decodeULEB128AndInc(Next, End, &Problem);
  }

  /// Each element takes a byte at least, which bounds what is allocated.
  size_t readCount() {
    uint64_t Count = readNumber();
    if (Count > static_cast<uint64_t>(End - Next))
      Problem = "truncated";
    return Problem ? 0 : Count;
  }

  const uint8_t *Next;
  const uint8_t *End;
  const char *Problem = nullptr;
};

} // namespace detail

/// Takes numbers, strings, containers and structs of these.
template <typename... T> std::string encode(const T &...Values) {
  detail::Writer Out;
  (Out(Values), ...);
  return std::move(Out.Bytes);
}

/// The only containers that can be read back are vectors. Empty if the bytes
/// are not exactly one value; indices inside the value are not checked.
template <typename T> std::optional<T> decode(llvm::StringRef Bytes) {
  detail::Reader In{Bytes.bytes_begin(), Bytes.bytes_end()};
  T Value{};
  In(Value);
  if (In.Problem || In.Next != In.End)
    return std::nullopt;
  return Value;
}

} // namespace ttidy

#endif
