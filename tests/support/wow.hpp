// Made-up World of Warcraft tables, and the program in a folder that names their definitions.
#pragma once

#include "fuzz/wow.hpp"
#include "support/program.hpp"

namespace lode::test {

using fuzz::FlatRows;

/// Of the columns ID, Name, Height (a float) and SoilID.
inline std::string trees(const FlatRows& rows) { return fuzz::write_wdbc(4, rows); }
/// Of the columns ID and Name.
inline std::string soils(const FlatRows& rows) { return fuzz::write_wdbc(2, rows); }
/// Of the columns A, B and C, with no id.
inline std::string groves(const FlatRows& rows) { return fuzz::write_wdbc(3, rows); }

/// Not in the order of their ids.
inline FlatRows usual_trees() { return {{3, "Elm", 1.5F, 1}, {1, "Oak", -0.0F, 2}, {2, "Elm", 20.0F, 0}}; }

/// Has Tree.dbc and Soil.dbc in the folder `stock`.
class WowTables : public ProgramTest {
 protected:
  void SetUp() override {
    const std::string builds = "\n\nBUILD 3.3.5.12340-4.3.4.15595\n";
    write({{"lode.toml", "[wow]\ndbd = \"defs\"\n"},
           {"defs/Tree.dbd", "COLUMNS\nint ID\nstring Name\nfloat Height\nint<Soil::ID> SoilID" + builds +
                                 "$id$ID<32>\nName\nHeight\nSoilID<32>\n"},
           {"defs/Soil.dbd", "COLUMNS\nint ID\nstring Name" + builds + "$id$ID<32>\nName\n"},
           {"defs/Grove.dbd", "COLUMNS\nint A\nint B\nint C" + builds + "A<32>\nB<32>\nC<u32>\n"},
           {"stock/Tree.dbc", trees(usual_trees())},
           {"stock/Soil.dbc", soils({{1, "Clay"}, {2, "Peat"}})}});
  }

  Outcome wow(const std::string& line) const { return lode(words_of("lode wow " + line)); }
  /// What a command that must succeed prints.
  std::string does(const std::string& line) const {
    const Outcome outcome = wow(line);
    EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.err;
    return outcome.out;
  }
  /// The message of a command that must fail, and change no file.
  std::string refuses(const std::string& line) const {
    const Files before = files_in(path(""));
    const Outcome outcome = wow(line);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_TRUE(files_in(path("")) == before) << line;
    return outcome.err;
  }
};

}  // namespace lode::test
