// C strings and `std::string`.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

// A string is its literal, as far as we follow it: enough for a map's key.
Value constructString(Call &C) {
  if (literal(C, C[1]).empty())
    return C.Caller.callUnknown(C.Values, C.Arguments, C.ResultType);
  C.State.store(C[0], PointerType, C[1]);
  return {};
}

Value textOfString(Call &C) {
  return C.State.memoize(C[0], "text", {}, [&] {
    Value Text = {allocate(C, ObjectKind::Heap, nullptr).Memory->Address};
    C.State.escape(Text, ToTheEnd, Reach::WritesAll);
    return Text;
  });
}

} // namespace

void addStrings(ModelTable &Table) {
  Table.add("std::basic_string::basic_string", {constructString});
  addAll(Table, "std::basic_string::c_str std::basic_string::data",
         {textOfString});
  addAll(Table,
         "atoi atol atoll atof getenv strlen strcmp strncmp strcasecmp "
         "strncasecmp strchr strrchr strstr",
         withUnknownResult(Input));
}

} // namespace ttidy::analysis::models
