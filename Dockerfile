FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run package && mv build/downloads/flotilla-linux-*/ /flotilla

# The download for Linux brings its own Node.
FROM debian:bookworm-slim
COPY --from=build /flotilla /opt/flotilla
RUN install -d -o 10001 -g 10001 /data
ENV PATH=/opt/flotilla:$PATH FLOTILLA_HOME=/data
USER 10001:10001
VOLUME /data
EXPOSE 4747
HEALTHCHECK --timeout=10s --start-period=10s \
  CMD ["/opt/flotilla/node/node", "-e", "fetch('http://127.0.0.1:4747/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["flotilla", "web", "--no-open", "--host", "0.0.0.0"]
