// Source files as people save them -> the text that is parsed and quoted.
#ifndef TEXTURE_TIDY_CHECKER_BASE_SOURCETEXT_H
#define TEXTURE_TIDY_CHECKER_BASE_SOURCETEXT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cstdint>
#include <memory>
#include <vector>

namespace ttidy {

inline constexpr uint64_t MaxSourceBytes = uint64_t{64} << 20;

/// Turns UTF-16 into UTF-8 and drops a byte-order mark. Other encodings pass
/// through, and lines keep their numbers. The result keeps the buffer's name
/// and ends in a null. Binary or oversized content is an error, whose message
/// gives the reason without the file's name.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
decodeSourceText(std::unique_ptr<llvm::MemoryBuffer> Raw);

/// Reads the overlay, or else a regular file; a pipe or a device might never
/// end.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readSourceBytes(llvm::StringRef Path);

/// What `readSourceBytes` gives, decoded.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readSourceText(llvm::StringRef Path);

/// How many of the bytes of Saved were decoded into Start, the start of its
/// text.
uint64_t savedSize(llvm::StringRef Start, llvm::StringRef Saved);

/// Text in the encoding of Saved, without a byte-order mark.
std::string encodeLike(llvm::StringRef Text, llvm::StringRef Saved);

/// Splits as Clang counts lines: at LF, CRLF and a lone CR.
std::vector<llvm::StringRef> splitLines(llvm::StringRef Text);

} // namespace ttidy

#endif
