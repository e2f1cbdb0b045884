// one
// two
// three
// four