// The containers whose nodes are linked by code that is not in the headers.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

Value lookUpInMap(Call &C) {
  Machine &State = C.State;
  ir::Type KeyType =
      C.Arguments.size() == 2 ? C.Arguments[1].Pointee : ir::Type();
  bool IsClass = KeyType.Kind == ir::TypeKind::Aggregate;
  Value Key = State.load(C[1], IsClass ? PointerType : KeyType);
  llvm::StringRef Text = IsClass ? literal(C, Key) : "";
  if (KeyType.Size == 0 || (IsClass && Text.empty()))
    return C.Caller.callUnknown(C.Values, C.Arguments, C.ResultType);
  return State.memoize(C[0], Text, {IsClass ? nullptr : Key.Sym},
                       [&] { return State.unknown(PointerType, Foreign); });
}

} // namespace

void addContainers(ModelTable &Table) {
  addAll(Table,
         "std::map::operator[] std::map::at std::unordered_map::operator[] "
         "std::unordered_map::at",
         {lookUpInMap});
}

} // namespace ttidy::analysis::models
