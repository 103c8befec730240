package dev.pawnpaths.bench;

import dev.pawnpaths.Client;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The sources that make each step as expensive as we know how. Each does its work k times a run.
 */
final class Sources {
  /** What is declared first, and after the bar what is repeated. */
  private static final List<String> WORK =
      List.of(
          "long long f[99][99];|f[i%99][7]+=f[3][i%97]*3;",
          "int f(int n){return n?f(n-1)+1:0;}|f(900);",
          "int f(int n){int a[3]={n};return n?f(n-1)+a[0]:0;}|f(50);",
          "long long f[1<<27];|memset(f,i,sizeof f);f[i*7919LL%(1<<27)]=1;",
          "|long long f[1005][1005];f[i%1000][5]=1;",
          "|vector<vector<int>> v(30,vector<int>(300));",
          "vector<int> v;|v.insert(v.begin(),i);",
          "map<pair<int,int>,int> a;|a[{i*7919%10007,i}]++;",
          "set<string> a;|a.insert(to_string(i*7919%10007));",
          "set<int> a;|a.insert(-i);for(int b:a)if(b>0)break;",
          "queue<pair<int,int>> q;|q.push({i,i});q.pop();",
          "string s;|s=s+\"ab\";",
          "int a[60];|a[i%60]=-i;sort(a,a+60);",
          "double d=1;|d=pow(d+i,0.3)+fmod(1e300,i+1.5)+log(d+1);",
          "|cout<<1<<endl;",
          "|cout<<1;\ncout<<2;",
          "|cerr<<1e300/(i+1);",
          "|fprintf(stderr,\"%.99f%9999d\",1e300,i);",
          "|printf(\"%d \",i);",
          "int a;|scanf(\"%d\",&a);",
          "|system(\"pause\");",
          "|[&]{return i;}();",
          "struct P{vector<int> v{1,2};int a[9];P operator+(P o){return o;}}p;|p=p+p;",
          "|fprintf(stderr,\"" + "%%".repeat(2000) + "\");",
          "void f(int n){" + "{long long a[63],b[63];}".repeat(400) + "if(n)f(n-1);}|f(900);",
          "int a[60];function<int()> f(){int b[60];return [&]{return b[0];};}|f();",
          "struct S{vector<int> v;int "
              + IntStream.range(0, 2000)
                  .mapToObj(i -> "a" + i + "[0]")
                  .collect(Collectors.joining(","))
              + ";}a,b;|a=b;",
          "int n=1;|int a"
              + "[n]".repeat(90)
              + ";for(int j=0;j<99;j++)a"
              + "[0]".repeat(90)
              + "=sizeof a;",
          "long long a[1<<26];|a[i%100*65536]=1;",
          "vector<int> v[1<<27];|v[i%99].size();",
          "|vector<char> v(200000000,1);",
          "int a[2];|a[i+2]=a[-i];");

  private Sources() {}

  private static Kind kind(String name, int maxSize, IntFunction<String> source) {
    return new Kind(
        "source: " + Quote.cut(name),
        "/v1/check",
        maxSize,
        k -> Client.MAPPER.createObjectNode().put("source", source.apply(k)).toString());
  }

  private static String program(String declared, String body) {
    return "#include <bits/stdc++.h>\nusing namespace std;\n"
        + declared
        + "\nint main(){\n"
        + body
        + "\ncout<<6;}";
  }

  /** A source is never refused, so each kind has a few sizes of its own. */
  static List<Kind> all() {
    List<Kind> kinds = new ArrayList<>();
    for (int size : new int[] {30, 3000, 1_000_000}) {
      for (String work : WORK) {
        String[] halves = work.split("\\|", 2);
        kinds.add(
            kind(
                halves[1],
                size,
                k -> program(halves[0], "for(int i=0;i<" + k + ";i++){" + halves[1] + "}")));
      }
    }
    for (int size : new int[] {100, 2500}) {
      kinds.add(
          kind(
              "k lines to fix",
              size,
              k -> program("int a=1,f[9][9];", "a=a<1?a+1:f[1][2]-2;\n".repeat(k))));
      kinds.add(
          kind(
              "one line of k to fix",
              size,
              k ->
                  program("int a=1,f[9][9];", "if(a<1)f[a-9][2]=a+1;".repeat(k) + "f[a-2][0]=1;")));
      kinds.add(
          kind(
              "k comparisons",
              size,
              k -> program("int a;", "cin>>a;" + "if(a==77)a++;".repeat(k))));
      kinds.add(kind("k arrays", size, k -> program("", "{int f[40][40]={1};}\n".repeat(k))));
      kinds.add(
          kind(
              "k overloads",
              size,
              k -> program("int f(int a){return a;}".repeat(k / 2), "f(1);".repeat(k))));
      kinds.add(
          kind(
              "macros",
              size,
              k ->
                  program(
                      "#define A(x) x;x;x;x\n#define B(x) A(A(x))\nint a;", "B(a++);".repeat(k))));
    }
    compiling(kinds);
    searching(kinds);
    return kinds;
  }

  /** Nearly right programs, which keep the search for a fix busy, and runs with many writes. */
  private static void searching(List<Kind> kinds) {
    IntFunction<String> nearlyRight =
        k ->
            program(
                "long long f[99][99];int n,m,x,y,a;",
                "cin>>n>>m>>x>>y;f[0][0]=1;\n"
                    + "for(int i=0;i<=n;i++)for(int j=0;j<=m;j++){\n"
                    + "int d=(i-x)*(i-x)+(j-y)*(j-y);\n"
                    + "if(d==0||d==5)continue;\n"
                    + "if(i)f[i][j]+=f[i-1][j];\n"
                    + "if(j)f[i][j]+=f[i][j-1];\n"
                    + "if(a>0)f[i][j]+=a-1;\n".repeat(k)
                    + "}\ncout<<f[n][m]*f[n][m]%97;return 0;");
    for (int size : new int[] {1, 20, 200}) {
      kinds.add(kind("a table with k needless lines", size, nearlyRight));
    }
    for (int size : new int[] {10, 1000, 1_000_000}) {
      kinds.add(
          new Kind(
              "run: k times over the table",
              "/v1/run",
              size,
              k ->
                  Client.MAPPER
                      .createObjectNode()
                      .put("input", "20 20 4 0")
                      .put(
                          "source",
                          program(
                              "long long f[99][99];",
                              "for(int t=0;t<"
                                  + k
                                  + ";t++)for(int i=1;i<22;i++)for(int"
                                  + " j=1;j<22;j++)f[i][j]=f[i-1][j]+f[i][j-1]+1;"))
                      .toString()));
    }
  }

  /** A template that calls itself with ever larger types has its body compiled without end. */
  private static void compiling(List<Kind> kinds) {
    String fields =
        IntStream.range(0, 6000).mapToObj(i -> "f" + i).collect(Collectors.joining(","));
    String names = IntStream.range(0, 150).mapToObj(i -> "g" + i).collect(Collectors.joining(","));
    String declared =
        "struct W{int " + fields + ";}w;int a," + names + ";vector<int> v;map<int,int> p;string t;";
    for (String body :
        List.of(
            "",
            "w.f5999;".repeat(200),
            "{W u={1};}".repeat(50),
            "v.push_back(1);p.insert({1,1});t.clear();".repeat(50),
            "{".repeat(150) + "a;".repeat(500) + "}".repeat(150),
            "a++,(" + names + ");" + "(".repeat(30) + names + ",a++)+1".repeat(30) + ";",
            "a+(".repeat(80) + "max({" + "a,".repeat(500) + "a})" + ")".repeat(80) + ";",
            "[&]{".repeat(40) + names + ";" + "}();".repeat(40),
            "printf(\"" + "x".repeat(15) + "\");cout<<1.5e300<<'a'<<0x7fffffff;")) {
      kinds.add(
          kind(
              "templates, " + body,
              1,
              k ->
                  program(
                      declared
                          + "template<class T> void go(T s){"
                          + body
                          + "go(make_pair(s,1));go(make_pair('a',s));go(make_pair(s,'a'));}",
                      "go(1);")));
    }
    for (String piece :
        List.of(
            "(",
            "{",
            "a<",
            "int f(){",
            "#if 1\n",
            "[]",
            "\"",
            "/*",
            "a::",
            "(int)",
            "&amp;lt;",
            "1 #if\n",
            "}\na b c\n",
            "namespace a{}",
            "a b;",
            "try{}")) {
      kinds.add(
          kind("all of it " + piece, 1, k -> program("", piece.repeat(65_000 / piece.length()))));
    }
  }
}
