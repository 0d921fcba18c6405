#include "checker/edit/migrate/references/Launches.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::migrate {

bool isLaunchFunction(const Word &Name) {
  return Name.isOneOf({"cudaLaunchKernel", "cudaLaunchCooperativeKernel"});
}

static bool isAlgorithm(const Word &Launch) {
  return !Launch.is("<<<") && !isLaunchFunction(Launch);
}

llvm::SmallVector<const Word *, 2> listsOf(const Word &Launch) {
  if (!Launch.is("<<<"))
    return {&afterName(Launch)};
  if (const Word *Arguments = Launch.Partner->After;
      Arguments->is("(") && Arguments->opens())
    return {&Launch, Arguments};
  return {&Launch};
}

const Word &startOf(const Word &Launch) {
  const Word *First = &Launch;
  for (bool GoesOn = Launch.is("<<<"); GoesOn;) {
    const Word *Last = First->Before;
    if (Last->isOneOf({")", "]"}) && Last->Partner) {
      First = Last->Partner;
      GoesOn = !First->Before->isOneOf({"else", "do", ")"}) &&
               (nameBefore(*First) || First->Before->is("]"));
    } else if (const Word *Name = nameBefore(*First)) {
      First = &startOfName(*Name);
      GoesOn = First->Before->isOneOf({".", "->"});
      First = GoesOn ? First->Before : First;
    } else {
      break;
    }
  }
  return startOfName(*First);
}

/// The list whose last item is the stream, and how many that then has. An
/// algorithm has one only if its policy names a stream.
static std::pair<const Word *, size_t> streamListOf(const Word &Launch) {
  const Word &Open = *listsOf(Launch)[0];
  if (!isAlgorithm(Launch))
    return {&Open, Launch.is("<<<") ? 4 : 6};
  const Word *End = delimitersOf(Open)[1];
  const Word *List = End->Before->is(")") ? End->Before->Partner : nullptr;
  return {List && List->Before->is("on") ? List : nullptr, 1};
}

Obstacle checkSending(const Word &Launch, const Project &Code) {
  const Word &Open = *listsOf(Launch)[0];
  if (!Open.opens() || Open.IsSplit ||
      !areWrittenInOrder({&Launch, Open.Partner}))
    return Refusal(Launch, "a macro or an #if divides this launch");
  const auto [List, Count] = streamListOf(Launch);
  if (!List) {
    const Word &Policy = *Open.After;
    const bool MayHaveStream =
        !Policy.is("thrust") &&
        llvm::any_of(Code.words("on"), [&](const Word *Each) {
          return Each->Before->is(".") && Code.areRelated(*Each, Launch);
        });
    if (MayHaveStream || !startOf(Launch).Origin->isBeside(*Launch.Origin))
      return Refusal(Launch, "its handle would have to be sent on the stream "
                             "of this call");
    return std::nullopt;
  }
  const std::vector<const Word *> Marks = delimitersOf(*List);
  const size_t Missing = Count + 1 - Marks.size();
  if (Missing > 2 ||
      (Missing == 0 && !areWrittenInOrder(ArrayRef(Marks).take_back(2))) ||
      std::any_of(Launch.Origin, Open.Partner->Origin,
                  std::mem_fn(&Token::What)))
    return Refusal(Launch, "a macro or an #if hides this launch's stream");
  return std::nullopt;
}

static std::vector<Edit> addSends(const Word &Launch,
                                  ArrayRef<std::string> Sends) {
  std::string Nest;
  for (StringRef Each : Sends)
    Nest += (Each + (Each.ends_with("(") ? "" : ", ")).str();
  const std::string Ends(Sends.size(), ')');
  const std::string Whole = StringRef(Nest).rtrim(", ").str() + Ends;
  const auto [List, Count] = streamListOf(Launch);
  // In one expression with the launch, so that the header sees that end.
  if (!List)
    return {insertBefore(*startOf(Launch).Origin, "(" + Whole + ", "),
            insertAfter(*listsOf(Launch)[0]->Partner->Origin, ")")};
  const std::vector<const Word *> Marks = delimitersOf(*List);
  const Token &Last = List->Partner->Origin[-1];
  switch (Count + 1 - Marks.size()) {
  case 0:
    return {insertBefore(Marks.end()[-2]->Origin[1], Nest),
            insertAfter(Last, Ends)};
  case 1:
    return {insertAfter(Last, ", " + Whole)};
  default:
    return {insertAfter(Last, ", 0, " + Whole)};
  }
}

std::vector<Edit> editLaunch(const Word &Launch, ArrayRef<std::string> Sends,
                             ArrayRef<EarlyArgument> Early,
                             const std::set<Edit> &Inner, const Project &Code) {
  std::vector<Edit> Edits;
  if (!Sends.empty())
    Edits = addSends(Launch, Sends);
  if (Early.empty())
    return Edits;
  // Unlike a variable, a lambda's argument keeps its temporaries, which may
  // unbind when they end.
  std::vector<std::string> Parameters;
  std::vector<std::string> Values;
  unsigned Number = 0;
  for (const EarlyArgument &Each : Early) {
    std::string Name;
    do
      Name = ++Number == 1 ? "evaluated" : "evaluated" + std::to_string(Number);
    while (!Code.words(Name).empty());
    std::string &Value = Values.emplace_back(textOf(*Each.First, *Each.Last));
    for (const Edit &One : llvm::reverse(Inner))
      if (Each.holds(One))
        Value.replace(One.Offset - Each.First->Offset, One.Length, One.Text);
    Parameters.push_back(
        ("decltype(" + llvm::Twine(Value) + ") &&" + Name).str());
    Edits.push_back(replace(*Each.First, *Each.Last, Name));
  }
  Edits.insert(Edits.begin(),
               insertBefore(*startOf(Launch).Origin,
                            "[&](" + llvm::join(Parameters, ", ") + ") { " +
                                (Launch.is("<<<") ? "" : "return ")));
  Edits.push_back(insertAfter(*listsOf(Launch).back()->Partner->Origin,
                              "; }(" + llvm::join(Values, ", ") + ")"));
  return Edits;
}

} // namespace ttidy::migrate
