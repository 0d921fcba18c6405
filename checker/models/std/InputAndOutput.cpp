// Files, terminals and clocks. They keep no pointer that they are given, and
// touch no device state.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

/// Fills the memory at argument \p Position with what comes from outside.
Model reading(size_t Position) {
  return {[Position](Call &C) {
    C.State.fill(C[Position], C.State.Terms.constant(1),
                 C.State.Terms.constant(ToTheEnd));
    return C.State.unknown(C.ResultType, Foreign);
  }};
}

Value readItems(Call &C) {
  Machine &State = C.State;
  State.fill(C[0], State.Terms.constant(1),
             State.Terms.multiply(C[1].Sym, C[2].Sym));
  return State.unknown(C.ResultType, Foreign);
}

/// Reads the memory at argument \p Position, which may be the device's too.
Model writing(size_t Position) {
  return {[Position](Call &C) {
    auto Blame = C.State.blame(UnknownReason::LibraryResource);
    C.State.escape(C[Position], ToTheEnd, Reach::Reads);
    return C.State.unknown(C.ResultType, Foreign);
  }};
}

} // namespace

void addInputAndOutput(ModelTable &Table) {
  addAll(Table,
         "printf fprintf vprintf vfprintf puts fputs fputc putc putchar fflush "
         "perror fclose fseek ftell rewind feof ferror clock sleep usleep "
         "va_start va_end va_copy",
         withUnknownResult(Foreign));
  Table.add("fread", {readItems});
  Table.add("fgets", reading(0));
  Table.add("fwrite", writing(0));
}

} // namespace ttidy::analysis::models
