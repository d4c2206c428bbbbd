#include "core/formats/input_error.h"
#include "core/formats/output_file.h"
#include "widgets/export/animation.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace pathglass {

void writeMp4(const QString& path, const Film& film, const Progress& progress) {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        throw InputError(Text::tr("MP4 needs ffmpeg, which is not installed. Install it, or export a GIF."));
    }
    OutputFile file(path);
    // ffmpeg writes under a name of our own, so that the user's name is never read as an option or a URL.
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw InputError(path, 0, Text::tr("cannot be written: %1").arg(scratch.errorString()));
    }
    QProcess ffmpeg;
    ffmpeg.setWorkingDirectory(scratch.path());
    ffmpeg.start(program,
                 {"-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size",
                  u"%1x%2"_qs.arg(film.size.width()).arg(film.size.height()), "-framerate",
                  QString::number(film.count / film.seconds, 'f', 4), "-i", "-", "-vf",
                  u"pad=ceil(iw/2)*2:ceil(ih/2)*2,tpad=stop_mode=clone:stop_duration=%1,fps=20,format=yuv420p"_qs.arg(
                      Film::kFinalPause),
                  "-movflags", "+faststart", "film.mp4"});
    const auto stopIfCancelled = qScopeGuard([&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    for (int index = 0; index < film.count && ffmpeg.waitForStarted(); ++index) {
        const QImage picture = film.pictureAt(index).convertToFormat(QImage::Format_RGB888);
        for (int y = 0; y < picture.height(); ++y) {
            ffmpeg.write(reinterpret_cast<const char*>(picture.constScanLine(y)), qint64{3} * picture.width());
        }
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
        }
        progress(index + 1, film.count);
    }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(-1);
    QFile encoded(scratch.filePath("film.mp4"));
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 || !encoded.open(QIODevice::ReadOnly)) {
        throw InputError(path, 0,
                         Text::tr("ffmpeg failed: %1").arg(QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed()));
    }
    while (!encoded.atEnd()) {
        file.write(encoded.read(qint64{1} << 20U));
    }
    file.commit();
}

} // namespace pathglass
