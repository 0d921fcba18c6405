// Symbols that tell the linker more than a compiler's do.
#ifndef TEXTURE_TIDY_CHECKER_IR_SYMBOLS_H
#define TEXTURE_TIDY_CHECKER_IR_SYMBOLS_H

#include <string_view>

namespace ttidy::ir {

/// Ends the symbol if a parameter's type is a stand-in, for which another
/// declaration of the function may have any type.
inline constexpr std::string_view GuessedSignature = ".guessed";

/// The last global of a module that the compile database leaves out.
inline constexpr std::string_view OutsideBuild = ".outside-build";

} // namespace ttidy::ir

#endif
