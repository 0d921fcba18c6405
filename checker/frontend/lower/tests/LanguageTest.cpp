// Each program must print through the IR what it prints when it is compiled.
#include "checker/frontend/lower/tests/Evaluator.h"
#include "checker/frontend/lower/tests/Lowered.h"
#include <gtest/gtest.h>

namespace ttidy::frontend {
namespace {

constexpr const char *Prelude = R"(
void out(long);
struct Loud {
  int id;
  Loud(int id = 9) : id(id) { out(id); }
  Loud(const Loud &o) : id(o.id + 100) { out(id); }
  ~Loud() { out(-id); }
};
)";

std::string run(const std::string &Program,
                const char *Standard = "-std=c++17") {
  Lowered L(Prelude + Program, "cu", {Standard});
  for (const ir::Obstacle &Problem : L.M.Obstacles)
    ADD_FAILURE() << Problem.Detail;
  return evaluate(L.M);
}

TEST(Language, Arithmetic) {
  const char *Program = R"(
int main() {
  int a = 7; unsigned char c = 250; float f = 1.5f; bool b = a;
  out(-a); out(~a); out(!a); out(a / 2 + a % 4); out(-a >> 1);
  c += 10; out(c); a *= f; out(a); out(a++ + b); out(--a); out(f * -4);
  out(a > 3 && f < 1); out((a = 0) ?: 5); out(~0u); out((a = 3, a << 2));
})";
  EXPECT_EQ(run(Program), "-7 -8 0 6 -4 4 10 11 10 -6 0 5 4294967295 12");
}

TEST(Language, Pointers) {
  const char *Program = R"(
struct S { char c; int v[2][3]; };
int main() {
  S s = {1, {{1, 2, 3}, {4, 5}}};
  int *p = s.v[0], *q = &s.v[1][1];
  out(q - p); out(*(2 + p)); out(q[1]); p += 3; out(*p--); out(*p);
  out((long)q - (long)&s); (p < q ? *p : *q) = 8; out(s.v[0][2]);
  char text[4] = "ab"; out(text[1]); out(text[3]); out("xy"[1]);
})";
  EXPECT_EQ(run(Program), "4 3 0 4 3 20 8 98 0 121");
}

TEST(Language, Loops) {
  const char *Program = R"(
int main() {
  for (int i = 0; i < 9 && !(i == 4); ++i) {
    if (i == 1) continue;
    for (;;) { out(i); break; }
  }
  int n = 3;
  while (int k = --n) out(k);
  do { if (++n == 2) continue; out(n); } while (n < 3);
  do { if (n) break; out(99); } while (0);
  int a[] = {7, 8};
  for (int &v : a) out(++v);
  for (int i = 0; i < 2; ++i) while (n < 5) out(n++);
})";
  EXPECT_EQ(run(Program), "0 2 3 2 1 1 3 8 9 3 4");
}

TEST(Language, Switch) {
  const char *Program = R"(
void f(int k) {
  switch (k) {
    int late;
  case 1: out(1);
  case 2: { Loud l(2); break; }
  default: late = 7; out(late);
  case 5 ... 6: out(5);
  }
}
int main() { f(1); f(3); f(6); switch (2) { case 1: out(1); case 2: out(8); } })";
  EXPECT_EQ(run(Program), "1 2 -2 7 5 5 8");
}

TEST(Language, Goto) {
  const char *Program = R"(
int main() {
  int n = 0;
again:
  Loud trip(++n);
  if (n < 2) goto again;
  for (;;) { Loud a(5); for (;;) { Loud b(6); goto done; } }
  out(99);
done:
  if (n) goto inner;
  if (n == 7) { inner: out(8); }
})";
  EXPECT_EQ(run(Program), "1 -1 2 5 6 -6 -5 8 -2");
}

TEST(Language, Temporaries) {
  const char *Program = R"(
Loud make(int i) { return Loud(i); }
Loud named() { Loud l(4); l.id = 5; return l; }
int take(Loud l) { return l.id; }
int main() {
  out(make(1).id);
  const Loud &kept = make(2);
  for (int i = 0; i < 2; ++i) out(i == 0 && Loud(3).id);
  Loud n = named();
  out(take(kept));
})";
  EXPECT_EQ(run(Program), "1 1 -1 2 3 1 -3 0 4 102 102 -102 -5 -2");
  EXPECT_EQ(run(Program, "-std=c++14"), run(Program));
}

TEST(Language, MembersAndBases) {
  const char *Program = R"(
struct Base { Loud a; Base(int i) : a(i) {} };
struct Inherits : Base { using Base::Base; Loud b{a.id + 1}; };
struct Whole : Inherits {
  Loud c[2];
  union { int u; float f; };
  Whole(int i) : Inherits(i), u(6) {}
  Whole() : Whole(1) { out(u); }
  ~Whole() { if (u) return; out(99); }
};
int main() { Whole w; w.c[0].id = 8; Whole copy = w; })";
  EXPECT_EQ(run(Program),
            "1 2 9 9 6 101 102 108 109 -109 -108 -102 -101 -9 -8 -2 -1");
}

TEST(Language, EmptyClassesAndTailPadding) {
  const char *Program = R"(
struct Empty {};
struct Padded { Padded() = default; long a = 1; char b = 2; };
struct Tight : Empty, Padded { char c = 3; [[no_unique_address]] Empty e; };
int main() {
  Tight t;
  static_cast<Padded &>(t) = Padded();
  static_cast<Empty &>(t) = Empty();
  out(t.a); out(t.c);
})";
  EXPECT_EQ(run(Program), "1 3");
}

TEST(Language, Aggregates) {
  const char *Program = R"(
struct P { int x; int y = x + 1; };
struct Q : P { P more[20]; int &r; };
union U { int i; char c[4]; };
enum class E : short { A = -2 };
int main() {
  int v = 4;
  Q q{{1}, {{5}}, v};
  out(q.y); out(q.more[0].y); out(q.more[19].y); ++q.r; out(v);
  U u{.i = 258}; out(u.c[1]); out((int)E::A);
  auto [x, y] = q.more[0]; out(x + y);
  out(({ int t = v; t * 2; }));
})";
  EXPECT_EQ(run(Program), "2 6 1 5 1 -2 11 10");
}

TEST(Language, NewAndDelete) {
  const char *Program = R"(
#include <new>
int main() {
  delete new Loud(1);
  int n = 3;
  int *p = new int[n]{4}; out(p[0]); out(p[2]); delete[] p;
  delete[] new Loud[n - 1];
  alignas(Loud) char room[sizeof(Loud)];
  (new (room) Loud(2))->~Loud();
  Loud *none = nullptr; delete none;
})";
  EXPECT_EQ(run(Program), "1 -1 4 0 9 9 -9 -9 2 -2");
}

TEST(Language, VirtualCalls) {
  const char *Program = R"(
struct A { A() { f(); } virtual void f() { out(1); } virtual ~A() { f(); } };
struct B { int b = 2; virtual int g() = 0; };
struct C : A, B {
  int c = 3;
  void f() override { out(c); }
  int g() override { return b + c; }
  ~C() { out(4); }
};
int main() {
  C *c = new C; A *a = c; B *b = c;
  a->f(); a->A::f(); out(b->g()); out(static_cast<C *>(b)->c);
  void (A::*m)() = &A::f; (a->*m)();
  int C::*d = &C::c; out(c->*d);
  delete a;
})";
  EXPECT_EQ(run(Program), "1 3 1 5 3 3 3 4 1");
}

TEST(Language, VirtualBases) {
  const char *Program = R"(
struct Top { Loud l{1}; virtual int f() { return 0; } };
struct Left : virtual Top { Left() { l.id = 2; } int f() { return l.id; } };
struct Right : virtual Top { int get() { return f(); } };
struct Bottom : Left, Right {};
int main() { Bottom b; out(b.get()); })";
  EXPECT_EQ(run(Program), "1 2 -2");
}

TEST(Language, Lambdas) {
  const char *Program = R"(
struct S {
  int m = 1;
  int f() { return [this] { return [*this] { return m; }(); }(); }
};
int main() {
  int a = 1, b[2] = {2, 3};
  const int k = 4;
  auto l = [&a, b, c = a + 4](auto x) mutable { ++a; return x + b[1] + c++ + k; };
  b[1] = 0; out(l(1)); out(l(1)); out(a); out(S().f());
  int (*p)(int) = [](int x) { return x * 2; }; out(p(3));
  int (*g)(int) = [](auto x) { return x * 3; }; out(g(3));
})";
  EXPECT_EQ(run(Program), "13 14 3 1 6 9");
}

TEST(Language, StaticStorage) {
  const char *Program = R"(
int next() { static int n = 10; return ++n; }
int first = next();
const int &bound = 5;
template <int N> struct T { static int v; };
template <int N> int T<N>::v = N;
int once() { static int v = next(); return v; }
int main() { out(first); out(once()); out(once()); out(bound); out(T<3>::v); })";
  EXPECT_EQ(run(Program), "11 12 12 5 3");
}

TEST(Language, VariableLengthArrays) {
  const char *Program = R"(
int main() {
  int n = 3; int a[n][n]; n = 1;
  a[2][1] = 5; out((&a[0][0])[7]); out(sizeof a);
})";
  EXPECT_EQ(run(Program), "5 36");
}

TEST(Language, Vector) {
  const char *Program = R"(
#include <algorithm>
#include <vector>
int main() {
  std::vector<int> v{1, 2}, w(3, 7);
  v.push_back(3); v.resize(5); std::swap(v, w);
  for (int i : w) out(i);
  std::vector<std::vector<int>> n(2, v); out(n[1].back());
  out(std::max({1, 4, 2})); out(*std::min_element(w.begin(), w.begin() + 3));
  std::vector<Loud> l; l.emplace_back(1); l.emplace_back(2);
})";
  EXPECT_EQ(run(Program), "1 2 3 0 0 7 4 1 1 2 101 -1 -101 -2");
  EXPECT_EQ(run(Program, "-std=c++20"), run(Program));
}

TEST(Language, MapsAndSets) {
  const char *Program = R"(
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
int main() {
  std::map<int, int> m{{5, 50}, {1, 10}, {5, 0}};
  m[3] = 30; out(m[4]); out(m.emplace(3, 0).second); m.insert_or_assign(1, 11);
  auto copy = m;
  for (auto i = m.begin(); i != m.end();)
    if (i->first > 3) m.erase(i++); else ++i;
  for (auto [k, v] : m) out(v);
  out(copy.rbegin()->second); out(copy.lower_bound(2)->first);
  out(copy.upper_bound(3)->first); out(copy.find(2) == copy.end());
  std::set<int, std::greater<int>> s{1, 3, 2};
  out(s.erase(3)); out(*s.begin()); out(s.count(3));
  std::unordered_set<int> u{7, 7}; out(u.size());
  std::unordered_map<int, Loud> l; l[0]; l.try_emplace(0, 1); l.emplace(2, 2);
  l.erase(0); out(l.at(2).id);
})";
  EXPECT_EQ(run(Program), "0 0 11 30 50 3 4 1 1 2 0 1 9 2 -9 2 -2");
  EXPECT_EQ(run(Program, "-std=c++20"), run(Program));
}

TEST(Language, ListsAndQueues) {
  const char *Program = R"(
#include <algorithm>
#include <list>
#include <queue>
#include <stack>
int main() {
  std::list<int> l{1, 2, 3};
  auto two = std::find(l.begin(), l.end(), 2);
  l.insert(two, 4); l.push_front(5); l.splice(l.end(), l, two); l.remove(1);
  l.reverse();
  for (int i : l) out(i);
  out(*l.erase(two));
  std::deque<int> d(2, 6); d.resize(3); d.emplace_front(7); out(d[0] + d[1] + d[3]);
  std::stack<int> s(d); s.pop(); out(s.top()); out(s.size());
  std::queue<Loud> q; q.emplace(1); q.push(q.front()); q.pop();
  auto moved = std::move(q); out(q.empty());
})";
  EXPECT_EQ(run(Program), "2 3 4 5 3 13 6 3 1 101 -1 1 -101");
  EXPECT_EQ(run(Program, "-std=c++11"), run(Program));
}

TEST(Language, SmartPointers) {
  const char *Program = R"(
#include <memory>
int main() {
  auto u = std::make_unique<Loud>(1);
  auto moved = std::move(u); out(!u); moved.reset();
  auto s = std::make_shared<Loud>(2);
  { std::shared_ptr<Loud> t = s; out(t.use_count()); }
  std::shared_ptr<int> d(new int(3), [](int *p) { out(*p); delete p; });
})";
  EXPECT_EQ(run(Program), "1 1 -1 2 2 3 -2");
}

TEST(Language, Utilities) {
  const char *Program = R"(
#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <tuple>
int main() {
  std::array<int, 3> a{1, 2}; out(a[1] + a.back());
  auto [x, y] = std::make_tuple(3, 4L); out(x * y);
  std::tie(x, y) = std::pair(5, 6); out(x + y);
  std::function<int(int)> f = [a, &x](int i) { return a[i] + x; }, g = f;
  out(g(1));
  std::optional<Loud> o; out(o.has_value()); o.emplace(7);
  std::atomic<int> n{1}; n += 2; out(n.exchange(5));
  int expected = 5; out(n.compare_exchange_strong(expected, 6)); out(n);
})";
  EXPECT_EQ(run(Program), "2 12 11 7 0 7 3 1 6 -7");
}

TEST(Language, ThrowEndsThePath) {
  EXPECT_EQ(run("int main() { try { out(1); throw 2; } catch (...) {} }"),
            "1 <stop>");
}

TEST(Language, JumpIntoALoopIsUnknown) {
  EXPECT_EQ(run("int main() { out(1); goto in; for (;;) { in: out(2); } }"),
            "1 <unknown in main>");
}

TEST(Language, PlainC) {
  Lowered L(R"(
void out(long);
struct P { int x, y; } origin;
int table[4] = {[2] = 5};
struct P flip(struct P p) { p.x = -p.x; return p; }
int main(void) {
  struct P a = {1, 2}, b;
  b = a = (struct P){a.y, a.x};
  out(flip(b).x); out(b.x); out((a.x ? a : origin).y); out(table[2]);
  out(!a.x || a.y); out(((int[]){3, 4})[1]); out((*flip)(a).y);
})",
            "c");
  EXPECT_EQ(evaluate(L.M), "-2 2 1 5 1 4 1");
}

} // namespace
} // namespace ttidy::frontend
