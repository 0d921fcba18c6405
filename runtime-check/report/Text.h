// Building messages.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_TEXT_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_TEXT_H

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace ttidy::sanitizer {

/// Joins strings and integers.
template <typename... Parts> std::string concat(const Parts &...All) {
  std::string Text;
  const auto Append = [&]<typename Part>(const Part &P) {
    if constexpr (std::is_integral_v<Part>)
      Text += std::to_string(P);
    else
      Text += P;
  };
  (Append(All), ...);
  return Text;
}

/// Builds a key of values that have no padding.
template <typename... Values>
void appendBytes(std::string &Key, const Values &...All) {
  (Key.append(reinterpret_cast<const char *>(&All), sizeof All), ...);
}

/// "1 launch", "2 launches".
inline std::string counted(uint64_t Count, std::string_view Noun) {
  return concat(Count, " ", Noun,
                Count == 1             ? ""
                : Noun.ends_with("ch") ? "es"
                                       : "s");
}

inline std::string_view trimmed(std::string_view Text) {
  constexpr std::string_view Space = " \t\r\n";
  const size_t Begin = Text.find_first_not_of(Space);
  if (Begin == std::string_view::npos)
    return {};
  return Text.substr(Begin, Text.find_last_not_of(Space) + 1 - Begin);
}

inline bool contains(std::string_view Text, std::string_view Part) {
  return Text.find(Part) != std::string_view::npos;
}

} // namespace ttidy::sanitizer

#endif
