#include "parser/js/parse.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

// Serves the comparison with Babel. Each line of input is {code, goal, ts, jsx}. Each line of output is the place of
// the first error, or else the nodes. With --rounds N it prints only the best round's seconds.
namespace {

using namespace vuescope;

struct Piece {
    QString code;
    js::ParseOptions options;
};

Piece pieceFrom(const std::string &line)
{
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
    const QStringList goals{"script", "module", "body", "returned", "expression", "parameters"};
    return {
        json["code"].toString(),
        {static_cast<js::Goal>(goals.indexOf(json["goal"].toString())), {json["ts"].toBool(), json["jsx"].toBool()}}};
}

QString describe(const js::Tree &tree)
{
    if (tree.error) {
        return QStringLiteral("error %1 %2").arg(tree.error->range.start).arg(static_cast<int>(tree.error->problem));
    }
    QString nodes;
    js::forEachNode(*tree.root, [&](const js::Node &node) {
        if (&node != tree.root) {
            nodes += js::nameOf(node.kind) + QStringLiteral(" %1 %2 ").arg(node.range.start).arg(node.range.end) +
                     js::nameOf(node.role) + u',';
        }
    });
    return nodes;
}

double bestSeconds(const std::vector<Piece> &pieces, int rounds)
{
    double best = qInf();
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        for (const Piece &piece : pieces) {
            Arena arena(static_cast<size_t>(piece.code.size()) * 8 + 256);
            js::parse(viewOf(piece.code), piece.options, arena);
        }
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

} // namespace

int main(int argc, char *argv[])
{
    std::ios::sync_with_stdio(false);
    std::vector<Piece> pieces;
    for (std::string line; std::getline(std::cin, line);) {
        pieces.push_back(pieceFrom(line));
    }
    if (argc == 3) {
        std::cout << bestSeconds(pieces, QString(argv[2]).toInt()) << '\n';
        return 0;
    }
    for (const Piece &piece : pieces) {
        Arena arena;
        std::cout << describe(js::parse(viewOf(piece.code), piece.options, arena)).toStdString() << '\n';
    }
    return 0;
}
