// C strings and `std::string`. The latter keeps its text's number in its first
// bytes, so whatever else changes it makes the text unknown.
#include "checker/models/Vocabulary.h"
#include "checker/models/std/Texts.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::analysis::models {
namespace {

using llvm::ArrayRef;
using llvm::StringRef;

constexpr Field OwnText{0, TextType};

struct Buffers : LibraryState {
  explicit Buffers(Machine &) {}
  llvm::DenseMap<Term, Value> ByText; ///< What `c_str` has returned.
  int64_t Environment = 0;            ///< Counts its changes.
};

Texts &texts(Call &C) { return C.state<Texts>(); }

Value callUnknown(Call &C) {
  if (C.ResultAddress.Sym)
    C.State.setUnknown(C.ResultAddress, static_cast<int64_t>(C.ResultType.Size),
                       Foreign);
  return C.Caller.callUnknown(C.Values, C.Arguments, C.ResultType);
}

/// The argument's text, if it is a string of any kind; else null.
Term textIn(Call &C, size_t Position) {
  if (Position >= C.Arguments.size())
    return nullptr;
  const ir::Argument &Passed = C.Arguments[Position];
  const bool IsPointer = Passed.Ty.Kind == ir::TypeKind::Pointer;
  const ir::Type &Ty = IsPointer ? Passed.Pointee : Passed.Ty;
  if (IsPointer && (Ty.ElementSize == 1 || Ty.Size == 0))
    return texts(C).read(C[Position]);
  if (Ty.Kind != ir::TypeKind::Aggregate || Ty.Size <= TextType.Size ||
      !StringRef(C.Callee.Symbol).contains("basic_string"))
    return nullptr;
  Term Text = field(C, C[Position], OwnText).Sym;
  return isPointerLike(Text) ? nullptr : Text;
}

/// A function of known texts.
template <typename Function>
Term onTexts(Call &C, StringRef Name, ArrayRef<Term> Operands, ir::Type Result,
             const Function &Compute) {
  return texts(C).apply(Name, Operands, Result, [&](ArrayRef<Term> Chosen) {
    llvm::SmallVector<StringRef> Known;
    for (Term Each : Chosen)
      if (std::optional<StringRef> Text = texts(C).textOf(Each))
        Known.push_back(*Text);
    return Known.size() == Chosen.size() ? Compute(Known) : nullptr;
  });
}

Term concatenate(Call &C, Term A, Term B) {
  if (A == texts(C).numberOf(""))
    return B;
  return onTexts(C, "+", {A, B}, TextType, [&](ArrayRef<StringRef> Known) {
    return std::ssize(Known[0]) > limit::TextLength
               ? nullptr
               : texts(C).numberOf((Known[0] + Known[1]).str());
  });
}

Term prefix(Call &C, Term Text, Term Length) {
  return texts(C).apply(
      "prefix", {Text, Length}, TextType, [&](ArrayRef<Term> Chosen) -> Term {
        std::optional<StringRef> Known = texts(C).textOf(Chosen[0]);
        return Known && Chosen[1]->isConstant()
                   ? texts(C).numberOf(Known->take_front(Chosen[1]->Constant))
                   : nullptr;
      });
}

Term lowerCase(Call &C, Term Text) {
  return onTexts(C, "lower", Text, TextType, [&](ArrayRef<StringRef> Known) {
    return texts(C).numberOf(Known[0].lower());
  });
}

Term decimal(Call &C, Term Number) {
  return texts(C).apply(
      "decimal", Number, TextType, [&](ArrayRef<Term> Chosen) -> Term {
        return Chosen[0]->isConstant()
                   ? texts(C).numberOf(llvm::itostr(Chosen[0]->Constant))
                   : nullptr;
      });
}

/// Only the empty text has no length, so all ways to test for that agree.
Term length(Call &C, Term Text) {
  Algebra &Terms = C.State.Terms;
  Term Length =
      onTexts(C, "length", Text, SizeType, [&](ArrayRef<StringRef> Known) {
        return Terms.constant(std::ssize(Known[0]));
      });
  if (!Length->has(AnyUnknown))
    return Length;
  return Terms.select(
      Terms.equal(Text, texts(C).numberOf("")), Terms.constant(0),
      Terms.apply(AtomKind::Maximum, Length, Terms.constant(1)));
}

Condition isBefore(Call &C, Term A, Term B) {
  Algebra &Terms = C.State.Terms;
  // Sorting or merging such texts would multiply their cases at each step.
  if (A->has(HasSelect) && B->has(HasSelect) && A->has(AnyUnknown))
    return Terms.isNonZero(texts(C).unknownText(Foreign));
  return Terms.without(Terms.isNonZero(onTexts(
                           C, "<", {A, B}, TextType,
                           [&](ArrayRef<StringRef> Known) {
                             return Terms.constant(Known[0] < Known[1] ? 1 : 0);
                           })),
                       Terms.equal(A, B));
}

Term compare(Call &C, Term A, Term B) {
  Algebra &Terms = C.State.Terms;
  return Terms.select(
      Terms.equal(A, B), Terms.constant(0),
      Terms.select(isBefore(C, A, B), Terms.constant(-1), Terms.constant(1)));
}

/// The text that `printf` makes of the arguments from \p Position on.
Term format(Call &C, size_t Position) {
  Texts &All = texts(C);
  std::optional<StringRef> Rest = All.textOf(All.read(C[Position++]));
  Term Text = All.numberOf("");
  while (Rest && !Rest->empty()) {
    auto [Plain, Conversion] = Rest->split('%');
    Text = concatenate(C, Text, All.numberOf(Plain));
    Conversion = Conversion.ltrim("lzh");
    if (Conversion.consume_front("s"))
      Text = concatenate(C, Text, All.read(C[Position++]));
    else if (Conversion.consume_front("d") || Conversion.consume_front("u") ||
             Conversion.consume_front("i"))
      Text = concatenate(C, Text, decimal(C, C[Position++].Sym));
    else if (!Conversion.empty())
      return All.unknownText(Foreign);
    Rest = Conversion;
  }
  return Rest ? Text : All.unknownText(Foreign);
}

/// Writes to the buffer that is the first argument.
Value writeText(Call &C, Term Text, Term Size = nullptr) {
  const ir::Argument &Buffer = C.Arguments[0];
  int64_t Capacity = Buffer.PointsToOne &&
                             Buffer.Pointee.Kind == ir::TypeKind::Aggregate &&
                             Buffer.Pointee.Size != 0
                         ? static_cast<int64_t>(Buffer.Pointee.Size)
                         : ToTheEnd;
  if (Size && Size->isConstant())
    Capacity = std::min(Capacity, Size->Constant);
  if (Capacity > 0)
    texts(C).write(C[0], Text, Capacity);
  return C.ResultType.Kind == ir::TypeKind::Pointer ? C[0]
                                                    : Value{length(C, Text)};
}

Value bufferHolding(Call &C, Term Text) {
  Object *Made = allocate(C, ObjectKind::Heap, nullptr).Memory;
  const Target Start{C.State.Terms.always(), Made, C.State.Terms.constant(0)};
  C.State.Store.havoc(Start, ToTheEnd, /*KeepPointers=*/false, Input);
  texts(C).label(Start, Text);
  return {Made->Address};
}

/// A model that applies if its first \p Count arguments are strings.
template <typename Effect> Model withTexts(size_t Count, const Effect &Apply) {
  return {[Count, Apply](Call &C) {
    llvm::SmallVector<Term, 2> Passed;
    for (size_t Position = 0; Position < Count && !C.State.Running; ++Position)
      if (Term Text = textIn(C, Position))
        Passed.push_back(Text);
    return Passed.size() == Count ? Value{Apply(C, Passed)} : callUnknown(C);
  }};
}

/// One that applies on the host, to calls with at least \p Count arguments.
template <typename Effect> Model onHost(size_t Count, const Effect &Apply) {
  return {[Count, Apply](Call &C) {
    return C.State.Running || C.Arguments.size() < Count ? callUnknown(C)
                                                         : Apply(C);
  }};
}

/// A function whose result depends on nothing but its strings and numbers.
Value answerAlike(Call &C) {
  llvm::SmallVector<Term> Operands;
  for (auto [Position, Passed] : llvm::enumerate(C.Values)) {
    Term Operand = Passed.Sym->is(0) || !isPointerLike(Passed.Sym)
                       ? Passed.Sym
                       : textIn(C, Position);
    if (!Operand)
      return callUnknown(C);
    Operands.push_back(Operand);
  }
  return {texts(C).apply(C.Callee.Name, Operands, C.ResultType)};
}

/// A number that is read from text is an input, wherever the text came from.
Value parseNumber(Call &C) {
  Term Text = textIn(C, 0);
  if (!Text)
    return callUnknown(C);
  if (C.Values.size() > 1 && !C[1].Sym->is(0))
    C.State.setUnknown(C[1], PointerType.Size, Foreign);
  std::optional<StringRef> Known = texts(C).textOf(Text);
  if (int32_t Number = 0; Known && C.Values.size() == 1 &&
                          C.ResultType.Kind == ir::TypeKind::Signed &&
                          !Known->getAsInteger(10, Number))
    return {C.State.Terms.constant(Number)};
  const std::string Key =
      C.Callee.Name + llvm::utostr(Text->Id) + " " + llvm::utostr(C[2].Sym->Id);
  return {texts(C).apply(Key, {}, C.ResultType)};
}

Term setText(Call &C, Value String, Term Text) {
  setField(C, String, OwnText, Text);
  return String.Sym;
}

/// Whether the call has \p Count arguments, but for an allocator at their end.
bool takesOnly(Call &C, size_t Count) {
  return C.Arguments.size() == Count ||
         (C.Arguments.size() == Count + 1 &&
          C.Arguments.back().Pointee ==
              ir::Type{.Kind = ir::TypeKind::Aggregate, .Size = 1});
}

Value assign(Call &C) {
  Term Text = nullptr;
  if (takesOnly(C, 1))
    Text = texts(C).numberOf("");
  else if (takesOnly(C, 2))
    Text = textIn(C, 1);
  return {setText(C, C[0], Text ? Text : texts(C).unknownText(Foreign))};
}

void addCStrings(ModelTable &Table) {
  using Passed = ArrayRef<Term>;
  Table.add("strlen",
            withTexts(1, [](Call &C, Passed T) { return length(C, T[0]); }));
  Table.add("strcmp", withTexts(2, [](Call &C, Passed T) {
              return compare(C, T[0], T[1]);
            }));
  Table.add("strncmp", withTexts(2, [](Call &C, Passed T) {
              return compare(C, prefix(C, T[0], C[2].Sym),
                             prefix(C, T[1], C[2].Sym));
            }));
  addAll(Table, "strcasecmp stricmp _stricmp",
         withTexts(2, [](Call &C, Passed T) {
           return compare(C, lowerCase(C, T[0]), lowerCase(C, T[1]));
         }));
  addAll(Table, "strncasecmp strchr strrchr strstr", onHost(0, answerAlike));
  addAll(Table,
         "atoi atol atoll atof strtol strtoul strtoll strtoull strtod strtof",
         onHost(1, parseNumber));

  Table.add("strdup", withTexts(1, [](Call &C, Passed T) {
              return bufferHolding(C, T[0]).Sym;
            }));
  Table.add("strcpy", onHost(2, [](Call &C) {
              return writeText(C, texts(C).read(C[1]));
            }));
  Table.add("strncpy", onHost(3, [](Call &C) {
              return writeText(C, texts(C).read(C[1]),
                               C.State.Terms.add(C[2].Sym, 1));
            }));
  Table.add("strcat", onHost(2, [](Call &C) {
              return writeText(
                  C, concatenate(C, texts(C).read(C[0]), texts(C).read(C[1])));
            }));
  Table.add("sprintf",
            onHost(2, [](Call &C) { return writeText(C, format(C, 1)); }));
  Table.add("snprintf", onHost(3, [](Call &C) {
              return writeText(C, format(C, 2), C[1].Sym);
            }));

  Table.add("getenv", withTexts(1, [](Call &C, Passed T) {
              Term When =
                  C.State.Terms.constant(C.state<Buffers>().Environment);
              return texts(C).apply("getenv", {T[0], When}, PointerType);
            }));
  addAll(Table, "setenv unsetenv putenv",
         succeeding(Role::Computes,
                    [](Call &C) { ++C.state<Buffers>().Environment; }));
  addAll(Table, "getopt getopt_long getopt_long_only", {[](Call &C) {
           texts(C).forgetForeignStrings();
           return C.State.unknown(C.ResultType, Foreign);
         }});
}

void addStringClasses(ModelTable &Table) {
  using Passed = ArrayRef<Term>;
  auto AddMethods = [&](StringRef Names, const Model &Entry) {
    for (StringRef Name : llvm::split(Names, ','))
      for (StringRef Class :
           {"std::basic_string::", "std::basic_string_view::"})
        Table.add((Class + Name).str(), Entry);
  };
  AddMethods("basic_string,basic_string_view,operator=,assign,clear",
             onHost(1, assign));
  AddMethods("~basic_string,reserve",
             succeeding(Role::Computes, [](Call &) {}));
  AddMethods("operator basic_string_view", withTexts(1, [](Call &C, Passed T) {
               return setText(C, C.ResultAddress, T[0]);
             }));
  AddMethods("operator+=,append", withTexts(2, [](Call &C, Passed T) {
               return setText(C, C[0],
                              takesOnly(C, 2) ? concatenate(C, T[0], T[1])
                                              : texts(C).unknownText(Foreign));
             }));
  AddMethods("c_str,data", withTexts(1, [](Call &C, Passed T) {
               Value &Known = C.state<Buffers>().ByText[T[0]];
               if (!Known.Sym || texts(C).read(Known) != T[0])
                 Known = bufferHolding(C, T[0]);
               return Known.Sym;
             }));
  AddMethods("size,length",
             withTexts(1, [](Call &C, Passed T) { return length(C, T[0]); }));
  AddMethods("empty", withTexts(1, [](Call &C, Passed T) {
               Algebra &Terms = C.State.Terms;
               return Terms.truth(Terms.equal(T[0], texts(C).numberOf("")));
             }));
  AddMethods("compare", withTexts(2, [](Call &C, Passed T) {
               return compare(C, T[0], T[1]);
             }));
  AddMethods("find,rfind,starts_with,ends_with,contains",
             onHost(1, answerAlike));

  Table.add("std::operator+", withTexts(2, [](Call &C, Passed T) {
              return setText(C, C.ResultAddress, concatenate(C, T[0], T[1]));
            }));
  Table.add("std::operator==", withTexts(2, [](Call &C, Passed T) {
              return C.State.Terms.truth(C.State.Terms.equal(T[0], T[1]));
            }));
  Table.add("std::operator!=", withTexts(2, [](Call &C, Passed T) {
              Algebra &Terms = C.State.Terms;
              return Terms.truth(Terms.negate(Terms.equal(T[0], T[1])));
            }));
  Table.add("std::operator<", withTexts(2, [](Call &C, Passed T) {
              return C.State.Terms.truth(isBefore(C, T[0], T[1]));
            }));
  Table.add("std::to_string", onHost(1, [](Call &C) {
              return Value{setText(C, C.ResultAddress,
                                   C.Arguments[0].Ty.Kind == ir::TypeKind::Float
                                       ? texts(C).unknownText(Foreign)
                                       : decimal(C, C[0].Sym))};
            }));
  addAll(Table,
         "std::stoi std::stol std::stoll std::stoul std::stoull std::stof "
         "std::stod",
         onHost(1, parseNumber));
  Table.add("__tt_text_number",
            {[](Call &C) { return field(C, C[0], OwnText); }});
}

} // namespace

void addStrings(ModelTable &Table) {
  addCStrings(Table);
  addStringClasses(Table);
}

} // namespace ttidy::analysis::models
