// Follows pointers and handles from the arguments through a function's
// registers, ignoring the order of its instructions.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_FLOW_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_FLOW_H

#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/ptx/Module.h"
#include <optional>
#include <span>
#include <unordered_map>

namespace ttidy::sanitizer::ptx {

class Flow {
public:
  /// Parameters is empty for a device function: its arguments are unknown.
  Flow(const Module &M, const Function &F,
       std::span<const Parameter> Parameters);

  Origins originsOf(std::string_view Operand) const;
  const std::set<uint32_t> &usedWords() const { return UsedWords; }
  /// Where in the arguments a load from this address reads, if it does.
  std::optional<uint32_t> argumentOffset(std::string_view Address) const;

private:
  Origins known(std::string_view Operand) const;
  const Parameter *parameter(std::string_view Name) const;
  bool evaluate(const Statement &S);
  bool loadArgument(const Statement &S);

  const Module &M;
  std::span<const Parameter> Parameters;
  std::unordered_map<std::string_view, Origins> Registers;
  /// Registers that only ever hold the address of one parameter.
  std::unordered_map<std::string_view, const Parameter *> ParameterAddresses;
  std::set<uint32_t> UsedWords;
};

/// The bytes that a load, store or surface access moves.
unsigned accessBytes(const Statement &S);

} // namespace ttidy::sanitizer::ptx

#endif
