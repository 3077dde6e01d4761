/**
 * What developers work on, in English, Korean, Japanese and Chinese. `#` opens a topic and `|` a
 * meaning within it: the words of one meaning are synonyms or translations, and those of one topic
 * come up in the same work. `_` joins an English phrase. Every word has a space before it.
 */
export const TOPICS = `
# commit 커밋 コミット 提交 | amend squash 스쿼시 | commit_message 커밋메시지 | git 깃 깃헙
# push 푸시 푸쉬 プッシュ 推送 | branch 브랜치 ブランチ 分支 | merge 머지 병합 マージ 合并 | rebase 리베이스 リベース 变基 | conflict 충돌 컨플릭트 コンフリクト 冲突
 | git upstream origin cherry_pick stash
# pr prs pull_request merge_request 풀리퀘 피알 プルリク 合并请求 | reviewer code_review 리뷰어 코드리뷰 レビュー 评审 | draft 드래프트 초안 ドラフト 草稿 | github gitlab gh 깃허브
# ticket jira 티켓 지라 이슈 チケット 工单 | backlog sprint 백로그 스프린트
# install reinstall uninstall 설치 깔아 インストール 安装 | dependency dep package library lib crate gem sdk 의존성 패키지 라이브러리 依存 パッケージ ライブラリ 依赖
 | npm pnpm yarn bun | pip uv poetry conda pipenv venv virtualenv 가상환경 虚拟环境 | cocoapods spm maven cargo nuget composer brew apt
 | upgrade bump downgrade outdated 업그레이드 버전업 アップグレード 升级 | lockfile 락파일
# release publish ship 릴리스 릴리즈 출시 リリース 发布 发版 | version semver 버전 バージョン 版本 | changelog release_note patch_note 체인지로그 변경내역 릴리스노트 패치노트 変更履歴 更新日志 | tag 태그 タグ
# deploy deployment redeploy rollout roll_out ship 배포 デプロイ 部署 上线 | prod production 운영 프로덕션 실서버 本番 生产 线上 | staging 스테이징 ステージング 预发
 | rollback roll_back 롤백 ロールバック 回滚 | canary 카나리 灰度 | vercel netlify heroku
# ci pipeline workflow github_action jenkins circleci 파이프라인 워크플로 パイプライン ワークフロー 流水线
# build compile rebuild 빌드 컴파일 ビルド コンパイル 构建 编译 打包 | bundle bundler webpack vite esbuild 번들 バンドル | makefile cmake gradle bazel
# test spec unit_test testcase 테스트 テスト 测试 单测 | jest vitest pytest mocha junit rspec unittest xctest | mock stub fake 모킹 목업 モック
 | fixture factory test_data dummy seed 픽스처 팩토리 더미 시드 ダミー | coverage 커버리지 カバレッジ 覆盖率 | assert assertion 단언 アサーション 断言 | snapshot 스냅샷 スナップショット 快照
 | e2e playwright cypress selenium | flaky intermittent 간헐 不安定
# lint linter eslint ruff pylint flake8 clippy rubocop biome 린트 リント | formatter prettier gofmt rustfmt reformat 포매터 포맷팅 フォーマッタ 格式化 | indent indentation semicolon 들여쓰기 세미콜론 インデント 缩进
 | warning 경고 警告
# type typing type_hint typecheck 타입 型 型定義 类型 | typescript ts tsc mypy pyright 타입스크립트 | cast 캐스팅 キャスト | enum union 열거형 枚举 | generic 제네릭 泛型
# refactor restructure clean_up cleanup simplify 리팩터 리팩토 リファクタ 重构 | duplicate dedupe duplication 중복 重複 重复 | helper util utility 헬퍼 유틸 ヘルパー | extract split 분리 추출 分割 拆分
# rename naming 네이밍 변수명 함수명 파일명 命名 改名 重命名 | camel_case snake_case kebab camelcase 카멜 스네이크 キャメル 驼峰 | prefix suffix 접두사 접미사 前缀 后缀
# comment docstring jsdoc javadoc 주석 독스트링 コメント 注释 | todo
# docs doc documentation document readme 문서 리드미 ドキュメント 文档 | guide tutorial manual howto walkthrough 가이드 튜토리얼 매뉴얼 ガイド チュートリアル 手順 教程 指南
 | markdown md 마크다운 | heading title headline 제목 見出し タイトル 标题 | blog article 블로그 記事 ブログ 博客 文章
# diagram flowchart mermaid 다이어그램 구성도 순서도 構成図 流程图 架构图
# screenshot 스크린샷 스샷 캡처 スクショ スクリーンショット 截图
# database db 데이터베이스 디비 データベース 数据库 | postgres postgresql mysql sqlite mongodb mongo dynamodb | table 테이블 テーブル | column 컬럼 칼럼 カラム 字段 | row record 레코드 レコード
 | schema 스키마 スキーマ 表结构 | migration migrate alembic flyway alter 마이그레이션 マイグレーション 迁移 | orm prisma sqlalchemy drizzle jpa | primary_key foreign_key uuid 기본키 외래키 主キー 主键 外键
# sql query 쿼리 조회 クエリ 查询 | select join 조인 | index 인덱스 インデックス 索引 | table 테이블 テーブル | bigquery snowflake redshift warehouse dbt 빅쿼리 数仓 | partition 파티션 パーティション 分区
# transaction atomic 트랜잭션 トランザクション 事务 | lock mutex deadlock 락 잠금 데드락 ロック 死锁 加锁 | concurrent concurrency race parallel simultaneous 동시 병렬 並列 同時 并发 并行
 | thread goroutine coroutine 스레드 쓰레드 코루틴 スレッド 线程 协程 | async await promise 비동기 非同期 异步
# delete erase purge drop wipe destroy get_rid rm remove 삭제 지워 지우 제거 없애 削除 删除 删掉 | clean_up cleanup prune 청소 清理 | archive 보관 アーカイブ 归档
# backup restore dump 백업 복원 복구 バックアップ 復元 备份 恢复
# api endpoint route rest 엔드포인트 라우트 エンドポイント 接口 路由 | handler controller middleware 핸들러 컨트롤러 미들웨어 ハンドラ 中间件 | response payload 응답 レスポンス 响应 返回
 | graphql resolver mutation | grpc protobuf proto | openapi swagger 스웨거 | status_code 상태코드 状态码
# http fetch axios curl request 호출 リクエスト 请求 调用 | timeout hang 타임아웃 タイムアウト 超时 | retry backoff 재시도 リトライ 重试 | rate_limit throttle debounce 디바운스 限流 防抖
 | webhook callback 웹훅 콜백 回调 | integrate integration third_party external 연동 외부 連携 外部 对接 第三方
# pagination paginate paging cursor offset infinite_scroll load_more 페이지네이션 페이징 무한스크롤 더보기 ページング ページネーション 分页 | list listing 목록 리스트 一覧 列表
# search autocomplete 검색 자동완성 検索 搜索 | filter 필터 フィルタ 筛选 过滤 | sort order_by 정렬 ソート 排序
# auth authentication login log_in signin sign_in logout 인증 로그인 로그아웃 認証 ログイン 登录 认证 | signup sign_up register registration 회원가입 가입 会員登録 注册
 | token jwt 토큰 トークン 令牌 | session cookie 세션 쿠키 セッション クッキー 会话 | password 비밀번호 비번 パスワード 密码 | oauth sso
# permission role authorization rbac iam privilege access_control 권한 역할 権限 权限 角色 | admin administrator 관리자 어드민 管理者 管理画面 管理员 后台
# secret credential api_key private_key vault 시크릿 비밀키 シークレット 秘密鍵 密钥 | env environment_variable dotenv 환경변수 環境変数 环境变量 | config configuration setting 설정 設定 配置
 | hardcode hardcoded hard_code 하드코딩 ハードコード 写死 硬编码
# security vulnerability cve 보안 취약점 セキュリティ 脆弱性 安全 漏洞 | xss csrf injection sanitize escape 인젝션 注入 | encrypt encryption hash 암호화 해시 暗号 加密 | tls ssl certificate cert https 인증서 証明書 证书
# pii privacy personal_data gdpr 개인정보 個人情報 隐私 | mask redact anonymize 마스킹 익명 マスク 脱敏 | phone_number 전화번호 휴대폰번호 電話番号 手机号
# log logging logger 로그 로깅 ログ 日志 | print println printf console 프린트 출력 出力 打印 | debug debugging 디버그 디버깅 デバッグ 调试
# monitor monitoring observability 모니터링 監視 监控 | metric prometheus grafana datadog 메트릭 지표 メトリクス 指标 | alert alarm pager 알람 경보 アラート 告警 报警
# incident outage postmortem downtime 장애 포스트모템 障害 ポストモーテム 故障 事故 复盘
# exception catch throw raise rethrow error_handling 예외 에러처리 例外 异常 | panic unwrap crash 패닉 크래시 クラッシュ 崩溃 闪退 | error failure 에러 오류 실패 エラー 失敗 错误 报错 失败 | sentry crashlytics
# null nil undefined optional nullable nan missing_value 널 결측 欠損 空值 缺失
# performance perf optimize speed speed_up fast faster slow latency lag laggy sluggish 성능 최적화 속도 느려 느리 느림 느린 빠르 빨리 버벅 性能 最適化 高速化 速度 遅 重 优化 卡顿 太慢
 | benchmark profile profiler measure 벤치마크 프로파일 측정 ベンチマーク 計測 压测 实测 | memory leak oom allocation allocate gc 메모리 누수 할당 メモリ 内存
# cache caching memoize 캐시 캐싱 キャッシュ 缓存 | redis memcached 레디스 | ttl expire expiry invalidate 만료 有効期限 过期 | cdn cloudfront
# cron crontab schedule scheduler scheduled 크론 스케줄 スケジュール 定时 | daily nightly hourly weekly every_day every_night every_morning 매일 매주 매시간 새벽 毎日 毎朝 毎晩 每天 每晚 | batch job 배치 バッチ ジョブ 批处理 | airflow dag
# queue worker background celery sidekiq 큐 워커 백그라운드 キュー ワーカー 队列 | kafka rabbitmq sqs consumer 카프카 컨슈머 消费者
# date datetime timestamp 날짜 일자 일시 타임스탬프 日付 日時 日期 时间戳 | timezone time_zone utc kst jst 시간대 타임존 タイムゾーン 时区 | calendar 달력 캘린더 カレンダー 日历
# money price amount cost fee 금액 가격 요금 비용 수수료 金額 価格 料金 金额 价格 费用 | currency dollar cent usd krw 통화 원화 달러 환율 通貨 货币 | tax vat 세금 부가세 消費税 | discount coupon 할인 쿠폰 割引 クーポン 折扣 优惠
 | decimal float rounding 소수점 반올림 小数 四捨五入
# payment pay checkout charge billing 결제 페이 決済 支払 支付 付款 | refund 환불 返金 退款 | stripe paypal | invoice receipt 청구서 영수증 請求書 发票 | subscription purchase iap 구독 인앱 구매 課金 订阅 内购
# email mail smtp newsletter 이메일 메일 メール 邮件 | notification notify push_notification 알림 通知 | sms 문자 短信 | slack 슬랙
# toast snackbar 토스트 トースト | modal dialog popup drawer 모달 다이얼로그 팝업 モーダル ダイアログ ポップアップ 弹窗 对话框 | tooltip 툴팁
# ui frontend 프론트 フロント 前端 界面 | component widget 컴포넌트 위젯 コンポーネント 组件 | screen page view 화면 페이지 画面 ページ 页面 | button 버튼 ボタン 按钮 | react vue svelte angular jsx 리액트 | swiftui compose flutter uikit
# css style styling stylesheet scss tailwind 스타일 スタイル 样式 | color colour hex palette red blue green grey gray yellow 색 색상 색깔 컬러 色 カラー 颜色 | theme dark_mode 테마 다크모드 テーマ ダークモード 主题 深色
 | font typography 폰트 글꼴 フォント 字体 | margin padding spacing 여백 간격 패딩 余白 间距
# layout align flexbox grid overflow 레이아웃 レイアウト 布局 | responsive breakpoint viewport 반응형 レスポンシブ 响应式 适配 | mobile phone tablet 모바일 태블릿 モバイル スマホ 移动端 手机
# animation animate transition fade easing tween motion 애니메이션 트랜지션 전환효과 アニメーション 动画 动效
# form input field textbox 폼 입력 フォーム 入力 表单 输入 | validate validation validator zod pydantic 검증 유효성 バリデーション 検証 校验 验证 | dropdown checkbox 드롭다운 체크박스 下拉
# accessibility a11y aria screen_reader voiceover talkback alt_text 접근성 アクセシビリティ 无障碍
# image picture photo img thumbnail png jpg jpeg webp 이미지 사진 썸네일 画像 写真 サムネ 图片 照片 | icon svg logo 아이콘 로고 アイコン ロゴ 图标 | resize compress 리사이즈 압축 圧縮 压缩
# upload attachment 업로드 첨부 アップロード 添付 上传 附件 | s3 bucket storage blob gcs 버킷 스토리지 バケット ストレージ 存储
# csv excel xlsx spreadsheet tsv 엑셀 エクセル 表格 | export download 내보내 다운로드 내려받 エクスポート ダウンロード 导出 下载 | encoding utf bom unicode 인코딩 文字化 文字コード 编码 乱码 | parquet
# json yaml toml xml | parse parser serialize deserialize 파싱 파서 직렬화 パース 解析 序列化 | regex regexp regular_expression 정규식 正規表現 正则
# i18n l10n localize localization locale translate translation multilingual 다국어 번역 현지화 국제화 翻訳 多言語 ローカライズ 翻译 多语言 国际化
 | wording label text string caption microcopy 문구 문자열 텍스트 라벨 文言 ラベル テキスト 文案 提示 | tone 말투 어투 존댓말 반말 敬語 语气
# english 영어 英語 英文 英语 | korean 한국어 한글 韓国語 韩语 | japanese 일본어 日本語 日语 | chinese 중국어 中国語 中文
# state store redux zustand 상태관리 状態管理 状态管理 | hook useeffect usestate 훅 フック
# loading spinner skeleton 로딩 스피너 스켈레톤 ローディング 加载
# navigation navigate router deeplink deep_link redirect 네비게이션 내비게이션 딥링크 리다이렉트 遷移 リダイレクト 跳转 导航 | link url href slug 링크 リンク 链接 | seo sitemap meta_tag
# analytics tracking track telemetry mixpanel amplitude 트래킹 애널리틱스 トラッキング 埋点 | feature_flag flag toggle 플래그 フラグ 开关 | experiment abtest 실험 実験 实验
# chart plot graph visualize histogram matplotlib 차트 그래프 시각화 グラフ チャート 可視化 图表 画图 可视化 | axis legend 범례 凡例 坐标轴 | dashboard 대시보드 ダッシュボード 看板
# report summary statistics stats aggregate 리포트 보고서 통계 집계 レポート 集計 統計 报表 统计 | revenue sales 매출 売上 营收 销售额 | retention churn cohort dau mau 리텐션 留存
# dataframe pandas polars numpy spark 데이터프레임 판다스 | notebook jupyter ipynb 노트북 주피터 ノートブック | dataset 데이터셋 データセット 数据集 | etl ingest backfill preprocess 적재 백필 전처리 前処理 预处理
# train training retrain finetune fine_tune 학습 훈련 파인튜닝 学習 訓練 训练 微调 | model classifier 모델 モデル 模型 | evaluate eval accuracy auc 평가 정확도 評価 精度 评估 准确率
 | checkpoint epoch hyperparameter 체크포인트 하이퍼파라미터 | gpu cuda pytorch torch tensorflow 显卡 | inference predict 추론 예측 推論 予測 推理 预测
# llm prompt gpt openai anthropic 프롬프트 プロンプト 提示词 大模型 | embedding rag vector 임베딩 벡터 向量
# random rng seed shuffle 랜덤 난수 무작위 시드 乱数 ランダム 随机 | deterministic reproducible 재현 再現 复现
# docker dockerfile container containerize dockerize 도커 컨테이너 コンテナ 容器 镜像 | alpine base_image
# kubernetes k8s kubectl 쿠버네티스 쿠버 | pod replica 파드 ポッド 副本 | helm kustomize manifest 헬름 매니페스트 マニフェスト | cluster namespace 클러스터 네임스페이스 クラスタ 集群 | autoscale scale hpa 스케일 スケール 扩容
# terraform tf pulumi cloudformation ansible iac 테라폼 | infra infrastructure provision 인프라 インフラ 基础设施 | aws gcp azure cloud 클라우드 クラウド | instance ec2 vm rds 인스턴스 インスタンス 实例 | region 리전 リージョン | lambda serverless 람다
# network vpc subnet 네트워크 서브넷 ネットワーク 网络 | firewall security_group ingress 방화벽 보안그룹 ファイアウォール 防火墙 安全组 | dns domain 도메인 ドメイン 域名 | proxy nginx load_balancer 프록시 로드밸런서 プロキシ 代理 | port 포트 ポート 端口
# server dev_server localhost 서버 サーバ 服务器 | restart reboot 재시작 재기동 再起動 重启 | kill pid process 프로세스 죽여 プロセス 进程 | ssh sudo systemd | port 포트 ポート 端口
# script 스크립트 スクリプト 脚本 | shell bash zsh sh powershell 셸 쉘 シェル | cli command_line argument 명령어 コマンド 命令行
# folder directory dir path 폴더 디렉터리 디렉토리 경로 フォルダ ディレクトリ パス 目录 文件夹 路径 | import module 임포트 모듈 インポート モジュール 导入 模块 | monorepo workspace 모노레포
# codegen generated generator regenerate 자동생성 自動生成 自动生成
# ios iphone ipad xcode swift 아이폰 | android kotlin apk aab 안드로이드 アンドロイド 安卓 | simulator emulator device 시뮬레이터 에뮬레이터 기기 シミュレータ 実機 模拟器 真机
 | app_store play_store testflight fastlane 앱스토어 플레이스토어 심사 審査 上架 | signing provisioning keystore 서명 署名 签名
# camera 카메라 カメラ 相机 | location gps 위치 位置情報 定位 | bluetooth ble 블루투스 蓝牙 | offline sync 오프라인 동기화 オフライン 同期 离线 同步
# unity unreal godot 유니티 언리얼 | scene prefab level 씬 프리팹 레벨 シーン プレハブ 场景 关卡 | enemy monster npc boss mob 몬스터 보스 敵 ボス 敌人 怪物 | spawn instantiate pool 스폰 소환 풀링 スポーン
 | bullet projectile weapon 총알 투사체 무기 弾 武器 子弹 | damage hp balance 데미지 대미지 체력 밸런스 ダメージ 伤害 数值
# physics collision collider rigidbody gravity 물리 충돌 중력 物理 衝突 碰撞 | movement jump velocity 점프 이동 ジャンプ 移動 跳跃 | fps frame framerate 프레임 フレーム 帧率
# shader material render lighting 셰이더 쉐이더 렌더 シェーダ 描画 着色器 渲染 | sprite texture asset atlas mesh 스프라이트 텍스처 에셋 スプライト テクスチャ アセット 贴图 纹理 | particle vfx 파티클 이펙트 エフェクト 特效
# audio sound sfx bgm music volume 오디오 사운드 소리 효과음 음악 サウンド 効果音 音声 音效 音频 | video 영상 비디오 動画 视频
# keyboard shortcut hotkey keybinding 키보드 단축키 キーボード ショートカット 快捷键 | gamepad joystick controller 게임패드 コントローラ 手柄
# multiplayer netcode 멀티플레이 联机 | websocket socket realtime 웹소켓 소켓 실시간 リアルタイム 实时
# firmware embedded mcu microcontroller stm32 esp32 arduino 펌웨어 임베디드 ファームウェア 固件 单片机 | interrupt isr irq 인터럽트 割込 中断 | gpio uart spi i2c sensor 센서 センサ 传感器
# compatibility compatible breaking_change backward deprecate legacy 호환 레거시 互換 兼容 | browser safari chrome firefox 브라우저 사파리 ブラウザ 浏览器
# license licence copyright 라이선스 저작권 ライセンス 许可证 版权
# customer client 고객 顧客 客户 | support complaint inquiry 문의 민원 問合 客服 投诉 | reply respond 답장 답변 返信 回复
# address postcode zip_code postal 주소 우편번호 住所 郵便番号 地址 邮编 | shipping delivery 배송 配送 物流 | order 주문 注文 订单 | cart basket 장바구니 カート 购物车 | stock inventory 재고 在庫 库存 | product 상품 商品
# account member profile user 계정 회원 프로필 사용자 유저 アカウント 会員 ユーザー 账号 账户 用户
# python py 파이썬 | javascript js node 자바스크립트 | java spring 자바 스프링 | rust 러스트 | golang
`
