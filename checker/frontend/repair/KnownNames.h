// Names whose header a program forgot, or got from a header that is missing.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_KNOWNNAMES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_KNOWNNAMES_H

#include "llvm/ADT/StringRef.h"

namespace ttidy::frontend {

/// The C, C++ or CUDA header that should declare a name, as `sqrtf`,
/// `std::min` or `cufftHandle`; empty if there is none.
llvm::StringRef headerDeclaring(llvm::StringRef Name);

/// What a Windows, OpenGL or customary type name stands for; empty if unknown.
llvm::StringRef customaryType(llvm::StringRef Name);

/// A C++ declaration, in which `{0}` is the name, for what OpenGL, the helpers
/// of CUDA's samples and the like have under that name; empty if unknown. None
/// of these functions touches the device.
llvm::StringRef customaryDeclaration(llvm::StringRef Name, bool IsCalled);

/// Whether the name is a vector type of CUDA's, or a function that programs
/// overload for those.
bool needsVectorMath(llvm::StringRef Name);

/// Whether `object.Member<T>()` gives the same pointer each time, as it does
/// for the tensors and images of the usual libraries.
bool isCustomaryAccessor(llvm::StringRef Member);

} // namespace ttidy::frontend

#endif
