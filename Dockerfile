FROM debian:12-slim AS build
WORKDIR /source
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates
# The tools get a layer of their own, so that a change to the source does not fetch them again.
COPY scripts scripts
COPY .npmrc package.json package-lock.json ./
RUN scripts/install
COPY . .
RUN scripts/build

FROM debian:12-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    ca-certificates curl libcctz2 libcurl4 libfmt9 libical3 libicu72 libpqxx-6.4 libprometheus-cpp-core1.0 \
    libsodium23 libspdlog1.10 libssl3 libjemalloc2 libturbojpeg0 libxxhash0 tzdata \
    libcmark0.30.2 libfreetype6 libpng16-16 \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --system --uid 900 --user-group despatchbox \
  && install --directory --owner despatchbox --group despatchbox --mode 700 /backups
COPY --from=build /source/build/release/despatchbox /usr/local/bin/
USER despatchbox
# Stops the build here if the list above lacks a library.
RUN despatchbox --help
ENV DESPATCHBOX_LISTEN=0.0.0.0:8080 DESPATCHBOX_BACKUP_DIR=/backups
# A new volume takes its owner from this folder.
VOLUME /backups
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["despatchbox"]
CMD ["serve"]
