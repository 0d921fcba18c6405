// The answer to a question that the analysis may have to give up on.
#ifndef TEXTURE_TIDY_CHECKER_BASE_ANSWER_H
#define TEXTURE_TIDY_CHECKER_BASE_ANSWER_H

#include <cstdint>

namespace ttidy::analysis {

enum class [[nodiscard]] Answer : uint8_t { No, Yes, Unknown };

} // namespace ttidy::analysis

#endif
